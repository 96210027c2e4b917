// Finds a place for whatever floats over the game, so that it covers nothing that must be read.
import { clamp, distance, minBy } from '@shared/math';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Rectangles that were set edge to edge may cross by a rounding error. */
const SLACK = 0.01;

export const overlaps = (a: Rect, b: Rect): boolean =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

/** The place nearest to `wanted` that is within `bounds` and clear of all that is `taken`, if there is one. */
export function findRoom(wanted: Rect, taken: readonly Rect[], bounds: Rect): Rect | undefined {
  const stops = (axis: 'x' | 'y', size: 'width' | 'height'): number[] =>
    [wanted[axis], ...taken.flatMap((other) => [other[axis] - wanted[size], other[axis] + other[size]])].map(
      (stop) => clamp(stop, bounds[axis], bounds[axis] + bounds[size] - wanted[size]),
    );
  const ys = stops('y', 'height');
  const places = stops('x', 'width').flatMap((x) => ys.map((y) => ({ ...wanted, x, y })));
  const clear = places.filter((place) => !taken.some((other) => overlaps(place, other)));
  return minBy(clear, (place) => distance(place, wanted));
}
