// Art as plain data, so that the stage and the portraits are made from the same drawings.
import type { Skin } from '@renderer/theme/cosmetics';
import { fade, INK, mix, WHITE } from '../../paint/color';
import { oval } from './paths';

export interface Mark {
  path: string;
  /** Several make a gradient, which runs down the shape unless `light` says otherwise. */
  colors: readonly string[];
  light?: 'across' | 'round';
  /** With a width it is stroked, and without one filled. */
  width?: number;
}

export type Drawing = readonly Mark[];

export const BONE: Skin = { trim: '#fff3e0', light: '#e8c9b0', shade: '#7a4a5e' };
export const STEEL: Skin = { trim: '#c9c4f2', light: '#6b639e', shade: '#1c1438' };
export const GOLD: Skin = { trim: '#ffe9a8', light: '#ffb02e', shade: '#7a2e14' };
export const HOT = '#ffd84d';

export const drawing = (...layers: Drawing[]): Drawing => layers.flat();

export const flat = (path: string, ...colors: string[]): Drawing => [{ path, colors }];

export const line = (path: string, color: string, width = 1.2): Drawing => [{ path, colors: [color], width }];

/** Shaded from its middle outwards. */
export const ball = (path: string, ...colors: string[]): Drawing => [{ path, colors, light: 'round' }];

/** Shaded from left to right. */
export const column = (path: string, ...colors: string[]): Drawing => [{ path, colors, light: 'across' }];

export const seam = (path: string, width = 1.3): Drawing => line(path, fade(INK, 0.7), width);

export const wire = (path: string, color: string, width = 1.4): Drawing =>
  drawing(line(path, fade(color, 0.2), width + 4), line(path, mix(color, WHITE, 0.25), width));

export const rod = (path: string, color: string, width = 2): Drawing =>
  drawing(line(path, fade(INK, 0.85), width + 2.6), line(path, color, width));

export const lamp = (path: string, color: string): Drawing =>
  drawing(line(path, fade(color, 0.28), 4), flat(path, mix(color, WHITE, 0.8), color));

export const aura = (x: number, y: number, radius: number, color: string, alpha = 0.7): Drawing =>
  ball(oval(x, y, radius), ...[1, 0.5, 0.16, 0].map((share) => fade(color, share * alpha)));

/** Bright metal, as on the player's tank. */
export const plate = (path: string, { trim, light, shade }: Skin): Drawing =>
  drawing(
    line(path, fade(INK, 0.85), 4.6),
    line(path, mix(trim, WHITE, 0.35), 2),
    flat(path, mix(trim, WHITE, 0.15), light, shade),
  );

/** A large surface, which would glare if it were as bright as a plate. */
export const hide = (path: string, { trim, light, shade }: Skin): Drawing =>
  drawing(
    line(path, fade(INK, 0.85), 6),
    line(path, trim, 3),
    flat(path, light, mix(light, shade, 0.65), shade),
  );

export const hollow = (path: string, { trim, shade }: Skin): Drawing =>
  drawing(line(path, trim, 2), flat(path, mix(shade, INK, 0.7)));

/** What stands behind the field and cannot be hit. It is dim, and melts away at its foot. */
export const looming = (path: string, { trim, light, shade }: Skin): Drawing => [
  { path, colors: [fade(trim, 0.6), fade(trim, 0.45), fade(trim, 0.3), fade(trim, 0)], width: 3 },
  { path, colors: [mix(light, shade, 0.6), mix(light, shade, 0.85), shade, mix(shade, INK, 0.6)] },
];

/** Art that depends on a colour or a step is made once for each, so that it is baked only once. */
export function oncePer<Key, Art>(make: (key: Key) => Art): (key: Key) => Art {
  const made = new Map<Key, Art>();
  return (key) => {
    const art = made.get(key) ?? make(key);
    made.set(key, art);
    return art;
  };
}
