// SVG paths that use only absolute M, L, Q, C and Z, so that every two numbers in one are a point.
import { lerp, type Point } from '@shared/math';
import { TURN } from '../../paint/curves';
import type { Box } from '../../paint/pen';

const NUMBER = String.raw`-?\d*\.?\d+(?:e-?\d+)?`;
const PAIR = new RegExp(`(${NUMBER}) (${NUMBER})`, 'g');
/** How far along its tangent a quarter circle's control point lies. */
const KAPPA = 0.5523;
const CURVE_STEPS = 14;

const pair = ({ x, y }: Point): string => `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;
const pointsIn = (text: string): Point[] =>
  [...text.matchAll(PAIR)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));

export const warped = (path: string, move: (point: Point) => Point): string =>
  path.replace(PAIR, (_, x: string, y: string) => pair(move({ x: Number(x), y: Number(y) })));

export const placed = (path: string, left: number, top: number, turn = 0, scale = 1): string =>
  warped(path, ({ x, y }) => ({
    x: left + (x * Math.cos(turn) - y * Math.sin(turn)) * scale,
    y: top + (x * Math.sin(turn) + y * Math.cos(turn)) * scale,
  }));

export const mirrored = (path: string): string => warped(path, ({ x, y }) => ({ x: -x, y }));

/** With its mirror image. A half that begins and ends on the axis, unclosed, makes one seamless shape. */
export const both = (path: string): string => path + mirrored(path);

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const repeat = (count: number, make: (index: number) => string): string => times(count, make).join('');

export const through = (points: readonly Point[]): string => `M${points.map(pair).join('L')}`;

export function oval(left: number, top: number, across: number, up = across): string {
  const k = KAPPA;
  const unit = `M1 0C1 ${k} ${k} 1 0 1C${-k} 1 -1 ${k} -1 0C-1 ${-k} ${-k} -1 0 -1C${k} -1 1 ${-k} 1 0Z`;
  return warped(unit, ({ x, y }) => ({ x: left + x * across, y: top + y * up }));
}

export const slab = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}L${x + width} ${y}L${x + width} ${y + height}L${x} ${y + height}Z`;

/** `count` copies of a path, turned evenly about the origin. */
export const around = (count: number, path: string): string =>
  repeat(count, (index) => placed(path, 0, 0, (index / count) * TURN));

/** About the origin, with its corners at each of `reaches` by turns: a star, a cog or a saw. */
export const spiked = (count: number, ...reaches: number[]): string =>
  `${through(
    times(count * reaches.length, (corner) => {
      const angle = (corner / count / reaches.length) * TURN - TURN / 4;
      const reach = reaches[corner % reaches.length] ?? 0;
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
    }),
  )}Z`;

function onCurve(controls: readonly Point[], share: number): Point {
  const [first = { x: 0, y: 0 }, ...rest] = controls;
  if (rest.length === 0) return first;
  const between = rest.map((to, index) => {
    const from = controls[index] ?? to;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  });
  return onCurve(between, share);
}

/** Points all along a path. */
export function traced(path: string): Point[] {
  const points: Point[] = [];
  for (const [, command, numbers = ''] of path.matchAll(/([MLQC])([^MLQCZ]+)/g)) {
    const controls = pointsIn(numbers);
    const from = points.at(-1);
    if (!from || command === 'M' || command === 'L') points.push(...controls);
    else points.push(...times(CURVE_STEPS, (step) => onCurve([from, ...controls], (step + 1) / CURVE_STEPS)));
  }
  return points;
}

/** A horn, a limb or a tendril: the outline of a curve that narrows from `root` to `tip`. */
export function tapered(spine: string, root: number, tip = 0): string {
  const points = traced(spine);
  const side = (sign: number): Point[] =>
    points.map((point, index) => {
      const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point];
      const heading = Math.atan2(after.y - before.y, after.x - before.x);
      const reach = (sign * lerp(root, tip, index / (points.length - 1))) / 2;
      return { x: point.x + Math.sin(heading) * reach, y: point.y - Math.cos(heading) * reach };
    });
  return `${through([...side(1), ...side(-1).reverse()])}Z`;
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}
