// The things that lie on the field. Those on the ground are drawn around their foot.
import { fade, INK, mix, WHITE } from '../paint/color';
import { fill, horizontal, neon, spread, stroke } from '../paint/pen';
import type { Stencil } from '../paint/stencils';

export const DRUM_COLOR = '#ff6a3d';

export const DRUM: Stencil = {
  box: [-20, -42, 40, 48],
  paint: (pen, color) => {
    const shape = 'M-13-35Q0-38 13-35V0Q0 3-13 0Z';
    const shade = mix(color, INK, 0.7);
    stroke(pen, shape, fade(INK, 0.85), 6);
    fill(pen, shape, horizontal(pen, -13, 13, spread(shade, color, mix(color, INK, 0.3), shade)));
    neon(pen, `${shape}M-14-28Q0-25 14-28M-14-7Q0-4 14-7`, mix(color, WHITE, 0.45), 1.4);
    fill(pen, 'M0-8C-10-10-5-17-3-19L-2-16 1-25C3-19 11-10 0-8Z', '#fff3a6');
  },
};
