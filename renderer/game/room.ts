// Finds a place for whatever floats over the game, so that it covers nothing that must be read.
import { clamp, distance } from '@shared/math';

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
  let best: Rect | undefined;
  let least = Infinity;
  for (const x of stops('x', 'width')) {
    if (Math.abs(x - wanted.x) >= least) continue;
    const inColumn = taken.filter((other) =>
      overlaps({ x, y: other.y, width: wanted.width, height: other.height }, other),
    );
    for (const y of ys) {
      const place = { x, y, width: wanted.width, height: wanted.height };
      const gap = distance(place, wanted);
      if (gap < least && !inColumn.some((other) => overlaps(place, other))) [best, least] = [place, gap];
    }
  }
  return best;
}
