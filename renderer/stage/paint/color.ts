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

function toHsv(color: string): { hue: number; chroma: number; value: number } {
  const [red, green, blue] = [channel(color, 1), channel(color, 3), channel(color, 5)];
  const value = Math.max(red, green, blue);
  const chroma = value - Math.min(red, green, blue);
  const sixths =
    value === red
      ? (green - blue) / chroma
      : value === green
        ? (blue - red) / chroma + 2
        : (red - green) / chroma + 4;
  return { hue: chroma ? sixths : 0, chroma, value };
}

/** Like `mix`, but round the cool side of the colour wheel, so that red meets green by way of violet and not of grey. */
export function mixHues(from: string, to: string, share: number): string {
  const [start, end] = [toHsv(from), toHsv(to)];
  // Hues are in sixths of a turn, and the wheel is cut just past yellow.
  const unwound = (hue: number): number => (hue < 1.5 ? hue + 6 : hue);
  const hue = lerp(unwound(start.hue), unwound(end.hue), share);
  const [chroma, value] = [lerp(start.chroma, end.chroma, share), lerp(start.value, end.value, share)];
  const phases = [5, 3, 1].map((offset) => (offset + hue) % 6);
  return `#${phases.map((phase) => hex(value - chroma * clamp(Math.min(phase, 4 - phase), 0, 1))).join('')}`;
}

export const fade = (color: string, alpha: number): string => color + hex(alpha * 255);
