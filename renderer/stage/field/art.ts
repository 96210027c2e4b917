// The things that lie on the field. Those on the ground are drawn around their foot.
import { TINT_GLYPHS } from '@renderer/theme/tints';
import type { Tint } from '@shared/content/cracks';
import { OBJECT_RADIUS } from '@shared/content/objects';
import { fade, INK, mix, WHITE } from '../paint/color';
import { TURN } from '../paint/curves';
import { circle, fill, horizontal, neon, radial, spread, stroke, vertical } from '../paint/pen';
import { square, type Stencil } from '../paint/stencils';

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

export const CRATE_COLOR = '#ffd166';

export const CRATE: Stencil = {
  box: [-26, -42, 52, 48],
  paint: (pen, color) => {
    const shape = 'M-19-35H19V0H-19Z';
    stroke(pen, shape, fade(INK, 0.85), 6);
    fill(pen, shape, vertical(pen, -35, 0, spread(mix(color, INK, 0.5), mix(color, INK, 0.85))));
    stroke(pen, 'M-13-29H13V-6H-13ZM-13-29 13-6M13-29-13-6', color, 2);
    neon(pen, shape, mix(color, WHITE, 0.3), 1.8);
  },
};

/** The body of a mine, under its lamp. */
export const MINE: Stencil = {
  box: [-24, -24, 48, 30],
  paint: (pen, color) => {
    const [dome, prongs] = ['M-14-4Q-12-15 0-15Q12-15 14-4Z', 'M-10-11-16-18M10-11 16-18'];
    stroke(pen, `${dome}${prongs}M-18-2H18`, fade(INK, 0.85), 7);
    fill(pen, dome, vertical(pen, -15, -2, spread(WHITE, '#5c54b0')));
    stroke(pen, prongs, '#c4c8f5', 2);
    neon(pen, 'M-18-2H18', color, 4);
    stroke(pen, 'M-13 0l3-4M-5 0l3-4M3 0l3-4M11 0l3-4', INK, 2);
  },
};

const crystal = (tint: Tint): Stencil => ({
  box: square(OBJECT_RADIUS.crystal + 6),
  paint: (pen, color) => {
    const shape = 'M0-34 20-15V15L0 34-20 15V-15Z';
    stroke(pen, shape, fade(INK, 0.6), 6);
    fill(pen, shape, vertical(pen, -34, 34, spread(mix(color, WHITE, 0.6), color, mix(color, INK, 0.5))));
    fill(pen, 'M0-22 14-11V11L0 22-14 11V-11Z', mix(color, INK, 0.82));
    stroke(pen, 'M0-34V-22M20-15 14-11M20 15 14 11M0 34V22M-20 15-14 11M-20-15-14-11', fade(WHITE, 0.7), 1);
    neon(pen, shape, mix(color, WHITE, 0.4), 1.5);
    pen.translate(-12, -12);
    stroke(pen, TINT_GLYPHS[tint], mix(color, WHITE, 0.5), 2.4);
  },
});

export const CRYSTALS: Record<Tint, Stencil> = {
  cyan: crystal('cyan'),
  rose: crystal('rose'),
  amber: crystal('amber'),
  lime: crystal('lime'),
};

export const PORTAL_COLOR = '#6bf0ff';

export const PORTAL: Stencil = {
  box: square(OBJECT_RADIUS.portal + 10),
  paint: (pen, color) => {
    const rim = circle(0, 0, OBJECT_RADIUS.portal);
    fill(pen, rim, radial(pen, 0, 0, OBJECT_RADIUS.portal, spread(INK, INK, mix(color, INK, 0.55))));
    neon(pen, rim, color, 3);
    for (let arm = 0; arm < 5; arm++) {
      stroke(pen, 'M31 0Q22 20 2 7', fade(color, 0.8), 1.6);
      fill(pen, 'M34-5 42 0 34 5Z', mix(color, WHITE, 0.5));
      pen.rotate(TURN / 5);
    }
  },
};

export const WELL_COLOR = '#a58fff';
