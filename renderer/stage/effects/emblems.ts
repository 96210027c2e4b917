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
  body: 'M-14 30Q-26 24-20 10Q-32-4-29-20Q-23-4-14 3Q-20-14-12-30Q-11-12-4 0Q-2-18 10-30Q5-12 8 2Q16-10 29-14Q19-2 17 12Q20 26 10 30Z',
  solid: true,
});
export const FRAGMENT = emblem({ body: 'M-22-16 22-24V24L-22 16Z', solid: true });
export const BOULDER = emblem({
  body: 'M-31 4-22-13-10-15-3-25 18-19 22-6 31 3 21 19 2 16-8 24-24 18Z',
  solid: true,
});
export const WAVE = emblem({
  body: 'M-32 26C-16 18-18-24 10-24C26-24 32-10 24-2C22-12 6-10 7 4C8 18 20 24 32 26Z',
  solid: true,
});
export const SPLAT = emblem({
  body: `M-8-9Q-9-20-14-27Q-9-33-6-26Q-2-10 5-12Q11-13 13-19Q19-21 17-15Q10-4 18-4L29-7Q35-2 29 1Q12 1 13 8L21 17Q21 23 16 20Q6 9 3 14L3 28Q-1 34-3 27Q-2 10-10 13L-17 18Q-23 16-19 12Q-9 4-16 1L-28-2Q-33-8-26-8Q-12-3-8-9Z${pip(24, -25)}${pip(-25, 25)}${pip(-24, -20, 1.5)}`,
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
export const THERMOMETER = emblem({
  body: 'M-6 9V-25A6 6 0 0 1 6-25V9A12 12 0 1 1-6 9Z',
  lines: `M0 16V-24${pip(0, 19, 4)}M12-22h7M12-12h7M12-2h7`,
});
