// Built from arithmetic and sqrt alone, which give the same bits on every system. Math.sin does not.

export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function sinDegrees(degrees: number): number {
  const turned = ((degrees % 360) + 360) % 360;
  const half = turned < 180 ? turned : turned - 180;
  const x = (Math.min(half, 180 - half) * Math.PI) / 180;
  let series = 1;
  for (let n = 19; n > 1; n -= 2) series = 1 - (series * x * x) / (n * (n - 1));
  return turned < 180 ? x * series : -x * series;
}

export const cosDegrees = (degrees: number): number => sinDegrees(degrees + 90);

/** The item with the highest score; the first of them on a tie. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (best === undefined || itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

export const minBy = <T>(items: Iterable<T>, score: (item: T) => number): T | undefined =>
  maxBy(items, (item) => -score(item));

/** Offsets that centre `count` things on zero, one apart. */
export const fan = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
