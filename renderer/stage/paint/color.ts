// Colours on the stage are always written #rrggbb.
import { clamp, lerp } from '@shared/math';

export const WHITE = '#ffffff';
export const INK = '#07020f';
/** Whatever comes of madness. */
export const ELDRITCH = '#5dffb0';
export const DANGER = '#ff3355';

const hex = (value: number): string =>
  Math.round(clamp(value, 0, 255))
    .toString(16)
    .padStart(2, '0');

const channel = (color: string, start: number): number => parseInt(color.slice(start, start + 2), 16);

export const mix = (from: string, to: string, share: number): string =>
  `#${[1, 3, 5].map((start) => hex(lerp(channel(from, start), channel(to, start), share))).join('')}`;

export const fade = (color: string, alpha: number): string => color + hex(alpha * 255);
