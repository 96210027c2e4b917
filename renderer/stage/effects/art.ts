import { EXPLOSION_COLORS } from '@renderer/theme/cosmetics';
import { clamp } from '@shared/math';
import type { Loadout } from '@shared/progress';
import { fade, INK, mix, WHITE } from '../paint/color';
import { circle, fill, fillBox, radial, spread, stroke, vertical } from '../paint/pen';
import { DISC_RADIUS, square, type Stencil } from '../paint/stencils';

export type FlameId = Loadout['explosion'];

export const FIREBALL_RADIUS = 56;
const BAND = FIREBALL_RADIUS / 5;

/** Every explosion is a small banded sun. It dies by its gaps widening, from the bottom up, as `spent` nears 1. */
const fireball = (spent: number): Stencil<FlameId> => ({
  box: square(FIREBALL_RADIUS + 1),
  paint: (pen, flame) => {
    const { core, body, edge } = EXPLOSION_COLORS[flame];
    const bands = new Path2D();
    for (let y = -FIREBALL_RADIUS; y < FIREBALL_RADIUS; y += BAND) {
      const gap = clamp((y / FIREBALL_RADIUS) * 0.4 + 0.08 + spent * 1.05, 0, 1);
      bands.rect(-FIREBALL_RADIUS, y, FIREBALL_RADIUS * 2, BAND * (1 - gap));
    }
    pen.clip(bands);
    const colors = spread(...[WHITE, core, body, edge].map((color) => mix(color, edge, spent * 0.7)));
    fill(pen, circle(0, 0, FIREBALL_RADIUS), vertical(pen, -FIREBALL_RADIUS * 1.2, FIREBALL_RADIUS, colors));
  },
});
const FIREBALL_FRAMES = 8;
export const FIREBALL = fireball(0);
const DYING_FIREBALLS = Array.from({ length: FIREBALL_FRAMES }, (_, frame) =>
  fireball((frame + 1) / FIREBALL_FRAMES),
);

export const fireballAt = (spent: number): Stencil<FlameId> =>
  DYING_FIREBALLS[Math.ceil(spent * FIREBALL_FRAMES) - 1] ?? FIREBALL;

/** A billow of cloud, lit by the fire beneath it. */
const billow = (heat: number): Stencil<FlameId> => ({
  box: square(DISC_RADIUS + 1),
  paint: (pen, flame) => {
    const { core, body, edge } = EXPLOSION_COLORS[flame];
    const soot = mix(edge, '#1c0838', 0.78);
    const colors = [WHITE, core, body, edge, mix(edge, soot, 0.6), soot].slice(2 - heat, 6 - heat);
    fill(pen, circle(0, 0, DISC_RADIUS), radial(pen, 0, 22, 56, spread(...colors)));
  },
});
export const BILLOWS = { cool: billow(0), warm: billow(1), hot: billow(2) };

export const STARBURST: Stencil = {
  box: square(DISC_RADIUS),
  paint: (pen, color) => {
    const spikes = 'M3-31 5-9 21-20 10-3 31 3 9 6 16 25 2 10-7 30-6 8-27 14-10 0-25-15-5-7Z';
    fillBox(
      pen,
      STARBURST.box,
      radial(pen, 0, 0, DISC_RADIUS, spread(color, fade(color, 0.4), fade(color, 0))),
    );
    fill(pen, spikes, radial(pen, 0, 0, DISC_RADIUS, spread(WHITE, WHITE, mix(color, WHITE, 0.3), color)));
  },
};

export const SINGULARITY: Stencil = {
  box: square(DISC_RADIUS * 1.5),
  paint: (pen, color) => {
    const halo = spread(color, color, color, fade(color, 0.5), fade(color, 0));
    fillBox(pen, SINGULARITY.box, radial(pen, 0, 0, DISC_RADIUS * 1.4, halo));
    fill(pen, circle(0, 0, DISC_RADIUS - 2), INK);
    stroke(pen, circle(0, 0, DISC_RADIUS - 2), mix(color, WHITE, 0.7), 1.4);
  },
};

/** A tongue of flame, standing on its base. */
export const TONGUE: Stencil<FlameId> = {
  box: [-16, -52, 32, 58],
  soft: true,
  paint: (pen, flame) => {
    const { core, body, edge } = EXPLOSION_COLORS[flame];
    fill(
      pen,
      'M0 5C-24 2-12-24 3-51C2-28 26 0 0 5Z',
      vertical(pen, -51, 5, spread(fade(edge, 0.3), edge, body)),
    );
    fill(pen, 'M0 3C-12 0-6-12 1-26C2-14 12 0 0 3Z', fade(core, 0.8));
  },
};
