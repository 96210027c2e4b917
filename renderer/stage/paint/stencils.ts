// Small pieces of art. Each is baked once for each colour, since tinting is ruinous on the Canvas renderer.
import { fade, INK, mix, WHITE } from './color';
import {
  circle,
  falloff,
  fill,
  fillBox,
  neon,
  radial,
  spread,
  stroke,
  vertical,
  type Box,
  type Pen,
} from './pen';

export interface Stencil<Variant extends string = string> {
  /** What it covers, around the point at which it is stamped. */
  box: Box;
  /** Has no edge to keep sharp, so one pixel to the unit will do. */
  soft?: boolean;
  /** So smooth that it can be stretched without filtering, which is far quicker without a GPU. */
  unfiltered?: boolean;
  paint: (pen: Pen, variant: Variant) => void;
}

export const square = (reach: number): Box => [-reach, -reach, reach * 2, reach * 2];

/** Round stencils are drawn at this radius, and scaled from it. */
export const DISC_RADIUS = 32;
const DISC = square(DISC_RADIUS);

const glow = (radius: number): Stencil => ({
  box: square(radius),
  soft: true,
  paint: (pen, color) => {
    fillBox(pen, square(radius), radial(pen, 0, 0, radius, falloff(color)));
  },
});

export const GLOW = glow(DISC_RADIUS);

export const WIDE_GLOW_RADIUS = 160;

export const WIDE_GLOW: Stencil = { ...glow(WIDE_GLOW_RADIUS), unfiltered: true };

/** Each is a ninth smaller than the last. A glow has no edge, so the eye does not see it step from one to the next. */
const GLOW_STEP = 0.89;
const SIZED_GLOWS = Array.from({ length: 16 }, (_, step) => glow(WIDE_GLOW_RADIUS * GLOW_STEP ** step));

/** The glow that is nearest to this radius as it is, if there is one. */
export const glowOfSize = (radius: number): Stencil | undefined =>
  SIZED_GLOWS[Math.round(Math.log(radius / WIDE_GLOW_RADIUS) / Math.log(GLOW_STEP))];

/** A white-hot point in a coloured halo. */
export const EMBER: Stencil = {
  ...GLOW,
  paint: (pen, color) => {
    const stops = spread(WHITE, mix(color, WHITE, 0.4), fade(color, 0.5), fade(color, 0.16), fade(color, 0));
    fillBox(pen, DISC, radial(pen, 0, 0, DISC_RADIUS, stops));
  },
};

export const SMOKE: Stencil = {
  box: DISC,
  soft: true,
  paint: (pen, color) => {
    const stops = spread(fade(color, 0.8), fade(color, 0.65), fade(color, 0.3), fade(color, 0));
    fillBox(pen, DISC, radial(pen, 0, 0, DISC_RADIUS, stops));
  },
};

export const GLINT: Stencil = {
  box: DISC,
  soft: true,
  paint: (pen, color) => {
    fillBox(pen, DISC, radial(pen, 0, 0, 20, falloff(color, 0.8)));
    fill(pen, 'M0-32Q2-2 32 0Q2 2 0 32Q-2 2-32 0Q-2-2 0-32', mix(color, WHITE, 0.7));
  },
};

export const CHUNK: Stencil = {
  box: DISC,
  soft: true,
  paint: (pen, color) => {
    const shape = 'M-24-10 2-26 26-4 14 22-16 18Z';
    fill(pen, shape, mix(color, INK, 0.7));
    fill(pen, 'M-24-10 2-26 26-4 0 2Z', color);
  },
};

export const SHARD: Stencil = {
  box: DISC,
  soft: true,
  paint: (pen, color) => {
    fill(pen, 'M-30 0 6-13 30 2-4 11Z', color);
    fill(pen, 'M-30 0 6-13 30 2Z', fade(WHITE, 0.7));
  },
};

export const DROP: Stencil = {
  box: DISC,
  soft: true,
  paint: (pen, color) => {
    fill(pen, circle(0, 0, 30), radial(pen, -10, -10, 30, spread(mix(color, WHITE, 0.7), color, color)));
  },
};

export const BUBBLE: Stencil = {
  box: DISC,
  paint: (pen, color) => {
    const stops = spread(...[0, 0.02, 0.06, 0.16, 0.5].map((alpha) => fade(color, alpha)));
    fill(pen, circle(0, 0, 30), radial(pen, 0, 0, 30, stops));
    stroke(pen, circle(0, 0, 30), color, 1.4);
  },
};

export const LINE_SIZE = 16;

/** The cross-section of a neon tube, to be stretched. */
export const LINE: Stencil = {
  box: [0, -LINE_SIZE / 2, LINE_SIZE, LINE_SIZE],
  soft: true,
  paint: (pen, color) => {
    const side = [fade(color, 0), fade(color, 0.15), fade(color, 0.7)];
    const stops = spread(...side, mix(color, WHITE, 0.55), ...side.toReversed());
    fillBox(pen, LINE.box, vertical(pen, -LINE_SIZE / 2, LINE_SIZE / 2, stops));
  },
};

/** A streak that is brightest at its head, on the right. */
export const STREAK: Stencil = {
  box: [-64, -4, 66, 8],
  soft: true,
  paint: (pen, color) => {
    const stops = spread(mix(color, WHITE, 0.7), color, fade(color, 0.4), fade(color, 0));
    fill(pen, 'M-64 0-6-3Q6 0-6 3Z', radial(pen, 0, 0, 64, stops));
  },
};

export const SOLID: Stencil = {
  box: [0, 0, 1, 1],
  soft: true,
  paint: (pen, color) => {
    fillBox(pen, SOLID.box, color);
  },
};

/** Points down. */
export const CHEVRON: Stencil = {
  box: square(14),
  paint: (pen, color) => {
    const shape = 'M-9-7 0-3 9-7 0 7Z';
    stroke(pen, shape, fade(INK, 0.6), 5);
    neon(pen, shape, color, 1.4);
    fill(pen, shape, mix(color, WHITE, 0.45));
  },
};
