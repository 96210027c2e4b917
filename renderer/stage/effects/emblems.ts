// Neon signs that say by their shape what a blast, an item or a condition does. Each fits a disc.
import { fade, INK, mix, WHITE } from '../paint/color';
import { fill, neon, spread, stroke, vertical } from '../paint/pen';
import { DISC_RADIUS, square, type Stencil } from '../paint/stencils';

/** `body` is filled and outlined, and `lines` are only drawn. A solid body is bright; any other is dark. */
const emblem = ({ body = '', lines = '', solid = false }): Stencil => ({
  box: square(DISC_RADIUS + 5),
  paint: (pen, color) => {
    const bright = spread(mix(color, WHITE, 0.5), color, mix(color, INK, 0.35));
    stroke(pen, body + lines, fade(INK, 0.6), 7);
    fill(pen, body, solid ? vertical(pen, -DISC_RADIUS, DISC_RADIUS, bright) : mix(color, INK, 0.82));
    neon(pen, body + lines, mix(color, WHITE, 0.25), solid ? 1.6 : 3);
  },
});

const pip = (x: number, y: number, radius = 2): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;

export const DIE = emblem({
  body: 'M-17-24H17Q24-24 24-17V17Q24 24 17 24H-17Q-24 24-24 17V-17Q-24-24-17-24Z',
  lines: pip(0, 0) + pip(-12, -12) + pip(12, -12) + pip(-12, 12) + pip(12, 12),
});
export const EYE = emblem({ body: 'M-30 0Q0-32 30 0Q0 32-30 0Z', lines: 'M0-12Q7 0 0 12Q-7 0 0-12' });
export const NOTE = emblem({
  body: `M-10-20 22-28V-19L-10-11Z${pip(-18, 20, 8)}${pip(14, 13, 8)}`,
  lines: 'M-10-20V20M22-28V13',
  solid: true,
});
export const HEART = emblem({ body: 'M0 27C-48-6-17-40 0-14C17-40 48-6 0 27Z', solid: true });
export const HORN = emblem({
  body: 'M-28 8C-26-34 30-36 29 2C28 30-8 32-8 8C-7-3 8-5 10 6C5 2 0 6 3 11C11 18 20 6 14-4C6-17-14-10-14 12Z',
  lines: 'M-20-12l8 7M-4-23l2 11M15-20l-5 11',
});
export const CLAWS = emblem({
  body: 'M-14 30Q-34 4-24-22Q-22 4-14 30ZM0 30Q-9 0 0-31Q7 0 0 30ZM14 30Q34 4 24-22Q22 4 14 30Z',
  solid: true,
});
export const FRAGMENT = emblem({ body: 'M-22-16 22-24V24L-22 16Z', solid: true });
export const BOULDER = emblem({
  body: 'M-27-9-9-28 17-23 29 2 16 26-15 25Z',
  lines: 'M-9-28 0-2 29 2M0-2-15 25',
});
export const WAVE = emblem({
  body: 'M-32 26C-16 18-18-24 10-24C26-24 32-10 24-2C22-12 6-10 7 4C8 18 20 24 32 26Z',
  solid: true,
});
export const SPLAT = emblem({
  body: `M-5-13C-12-36 12-36 6-13C24-30 34-12 14-4C38 0 30 17 13 8C26 30 6 36 3 14C-4 36-22 26-10 10C-34 20-37 0-14-2C-36-14-20-30-5-13Z${pip(24, -26)}${pip(-26, 24)}`,
  solid: true,
});
export const SPROUT = emblem({
  body: 'M0 4Q-28 6-28-18Q-2-20 0 4ZM0-4Q0-30 27-29Q28-4 0-4Z',
  lines: 'M0-4V30',
  solid: true,
});
export const CAN = emblem({
  body: 'M-21-12-8-26H21V28H-21Z',
  lines: 'M-17-20l-7-7M0-17H13M-10-2 11 19M11-2-10 19',
});
export const BLADES = emblem({
  body: 'M0 0C-22-22 8-42 12-22ZM0 0C22-22 42 8 22 12ZM0 0C22 22-8 42-12 22ZM0 0C-22 22-42-8-22-12Z',
  solid: true,
});
export const BOLT = emblem({ body: 'M10-31-18 5H-3L-10 31 18-7H3Z', solid: true });
export const SNORE = emblem({ body: 'M-22-26H24V-15L-4 14H24V26H-24V15L4-14H-22Z', solid: true });
export const ANCHOR = emblem({
  body: 'M-3-30H3V-20H15V-14H3V20Q16 18 19 8L13 7 26-4 30 14 25 11Q19 27 0 31Q-19 27-25 11L-30 14-26-4-13 7-19 8Q-16 18-3 20V-14H-15V-20H-3Z',
  solid: true,
});
export const DRONE = emblem({
  body: 'M-30-4-10-12H10L30-4 10 10H-10Z',
  lines: `M0-12V-28${pip(0, -1, 3)}M-16 8-22 22M16 8 22 22`,
});
export const RUNE = emblem({ body: 'M0-30 20 0 0 30-20 0Z', lines: 'M0-12V12' });
