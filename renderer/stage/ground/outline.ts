// The shape of the ground, from its columns.
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import { clamp, length, type Point } from '@shared/math';
import type { TerrainView } from '@shared/view';

/** Outlines close this far down, where nothing is seen. */
const FLOOR = FIELD_HEIGHT * 2;
/** How far a simplified outline may stray from the true one. */
const TOLERANCE = 0.25;
/** Columns have whole heights, which would show as stairs: each is averaged with this many on either side. */
const SOFTENING = 3;
/** Bounds the search for a straight stretch. */
const LONGEST_RUN = 20;
/** Dirt that has landed to within this is one with what it landed on. */
const SEAM = 0.5;

/** With `beyond`, the y of the ground outside the field. */
export type Landform = TerrainView & { beyond?: (x: number) => number };

/** The ys at which a column turns from air to dirt and back again, top first. By default the edge goes on, past the field. */
export function boundariesAt({ surface, slabs, fallen, beyond }: Landform, x: number): number[] {
  if (beyond && (x < 0 || x >= FIELD_WIDTH)) return [beyond(x), FLOOR];
  const column = clamp(Math.floor(x), 0, FIELD_WIDTH - 1);
  const boundaries: number[] = [];
  const addDirt = (top: number, bottom: number): void => {
    if (top - (boundaries.at(-1) ?? -Infinity) < SEAM) boundaries.pop();
    else boundaries.push(top);
    boundaries.push(bottom);
  };
  for (const { top, bottom, drop } of slabs[column] ?? []) {
    const sunk = Math.min(fallen, drop);
    addDirt(top + sunk, bottom + sunk);
  }
  addDirt(surface[column] ?? FIELD_HEIGHT, FLOOR);
  return boundaries;
}

interface Corner extends Point {
  neighbours: Corner[];
}

/** The closed edges of all dirt, holes and falling slabs between two columns. Fill them by the even-odd rule. */
export function traceOutlines(terrain: Landform, left: number, right: number): Point[][] {
  const corners: Corner[] = [];
  let previous: Corner[] = [];
  // While dirt is in the air it is repainted every frame, and too briefly for half the detail to be missed.
  const step = Object.keys(terrain.slabs).length > 0 ? 2 : 1;
  for (let x = left; x <= right + step; x += step) {
    const column: Corner[] =
      x > right ? [] : boundariesAt(terrain, x).map((y) => ({ x: x + 0.5, y, neighbours: [] }));
    // Going down between two columns, an edge starts at one boundary of either and ends at the next.
    let start: Corner | null = null;
    for (const corner of [...previous, ...column].sort((a, b) => a.y - b.y)) {
      start?.neighbours.push(corner);
      if (start) corner.neighbours.push(start);
      start = start ? null : corner;
    }
    corners.push(...column);
    previous = column;
  }

  const seen = new Set<Corner>();
  const loops: Point[][] = [];
  for (const first of corners) {
    const loop: Point[] = [];
    let corner = seen.has(first) ? undefined : first;
    for (; corner; corner = corner.neighbours.find((next) => !seen.has(next))) {
      seen.add(corner);
      loop.push(corner);
    }
    if (loop.length > 2) loops.push(simplify(soften(loop)));
  }
  return loops;
}

/** Corners and cliffs are left sharp, since a point is only averaged with pairs that are in line with it. */
function soften(points: Point[]): Point[] {
  return points.map(({ x, y }, index) => {
    let [total, count] = [y, 1];
    for (let step = 1; step <= SOFTENING; step++) {
      const [before, after] = [points[index - step], points[index + step]];
      if (!before || !after || Math.abs(before.y + after.y - 2 * y) > 2) break;
      total += before.y + after.y;
      count += 2;
    }
    return { x, y: total / count };
  });
}

/** Drops the points that add nothing: strokes cost by the point. */
function simplify(points: Point[]): Point[] {
  const kept: Point[] = [];
  let skipped: Point[] = [];
  for (const point of points) {
    const [anchor, last] = [kept.at(-1), skipped.at(-1)];
    if (!anchor) {
      kept.push(point);
      continue;
    }
    const [dx, dy] = [point.x - anchor.x, point.y - anchor.y];
    const slack = TOLERANCE * length(dx, dy);
    const strays = ({ x, y }: Point): boolean =>
      Math.abs((x - anchor.x) * dy - (y - anchor.y) * dx) > slack ||
      (point.x - x) * dx + (point.y - y) * dy < 0;
    if (last && (skipped.length > LONGEST_RUN || skipped.some(strays))) {
      kept.push(last);
      skipped = [];
    }
    skipped.push(point);
  }
  return kept.concat(skipped.slice(-1));
}

/** Calls `mark` with each column that looks different. */
export function markChanges(before: TerrainView, after: TerrainView, mark: (x: number) => void): void {
  if (before === after) return;
  if (before.surface !== after.surface)
    after.surface.forEach((y, x) => {
      if (y !== before.surface[x]) mark(x);
    });
  for (const key of Object.keys({ ...before.slabs, ...after.slabs })) {
    const x = Number(key);
    const slabs = after.slabs[x];
    const isSinking = before.fallen !== after.fallen && slabs?.some(({ drop }) => drop > before.fallen);
    if (slabs !== before.slabs[x] || isSinking) mark(x);
  }
}
