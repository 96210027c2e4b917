// How each seat of a match looks, on the stage and in the screens alike. A seat names its colour and its badge by index.
import type { Settings } from '@shared/settings';

export const SEAT_HUES = ['cyan', 'red', 'yellow', 'green', 'violet', 'orange', 'white', 'blue'] as const;
export type SeatHue = (typeof SEAT_HUES)[number];

/** The colour-blind rows keep each name true, and stay apart under that blindness: see the test. */
// prettier-ignore
export const SEAT_COLORS: Record<Settings['palette'], Record<SeatHue, string>> = {
  standard: { cyan: '#35e7ff', red: '#ff4f6e', yellow: '#ffe14d', green: '#4dee6a', violet: '#c07bff', orange: '#ff9330', white: '#f4f0ff', blue: '#4d86ff' },
  'red-green': { cyan: '#16bdff', red: '#f90f24', yellow: '#fff45a', green: '#00deb3', violet: '#bf6099', orange: '#ff9e00', white: '#fbffff', blue: '#3082ff' },
  'blue-yellow': { cyan: '#31f7ff', red: '#ff496d', yellow: '#c7d744', green: '#14cf16', violet: '#b45ef8', orange: '#f29c43', white: '#ffffff', blue: '#3f76ed' },
};

const SEAT_SHAPES = ['star', 'bolt', 'heart', 'moon', 'crown', 'drop', 'clover', 'hourglass'] as const;
type SeatShape = (typeof SEAT_SHAPES)[number];

/** SVG paths to be filled, in a 24 × 24 box. None is like a tint's glyph. */
export const SEAT_BADGES: Record<SeatShape, string> = {
  star: 'M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7Z',
  bolt: 'M10 1h9l-4.5 8H21L7 23.5l2.6-9.5H3.5Z',
  heart: 'M12 22C5 16.5 1.5 13 1.5 8.5A5.4 5.4 0 0 1 12 6.5a5.4 5.4 0 0 1 10.5 2C22.5 13 19 16.5 12 22Z',
  moon: 'M12.5 1.5A10.5 10.5 0 1 0 22 16.5 9.2 9.2 0 0 1 12.5 1.5Z',
  crown: 'M1.5 5 7.5 11 12 2.5 16.5 11l6-6-2 15.5h-17Z',
  drop: 'M12 1c3.5 5.5 8 9 8 14a8 8 0 0 1-16 0c0-5 4.5-8.5 8-14Z',
  clover: 'M8.6 9.3a4.7 4.7 0 1 1 6.8 0 4.7 4.7 0 1 1-2 6.5L15.5 23h-7l2.1-7.2a4.7 4.7 0 1 1-2-6.5Z',
  hourglass: 'M3.5 2h17v3L14 12l6.5 7v3h-17v-3l6.5-7-6.5-7Z',
};

export const hueOf = (color: number): SeatHue => SEAT_HUES[color] ?? 'white';
export const shapeOf = (badge: number): SeatShape => SEAT_SHAPES[badge] ?? 'star';

/** As CSS, which follows the player's palette. */
export const seatColor = (color: number): string => `var(--seat-${hueOf(color)})`;
