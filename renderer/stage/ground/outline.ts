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

/** A boundary of a column. It is joined to one other corner on each side: in the next column, or in its own. */
interface Corner extends Point {
  left: Corner | null;
  right: Corner | null;
  isTraced: boolean;
}

/** Going down between two columns, an edge starts at one boundary of either and ends at the next. */
function join(lefts: readonly Corner[], rights: readonly Corner[]): void {
  let [nextLeft, nextRight] = [0, 0];
  let start: Corner | null = null;
  let startSide: 'left' | 'right' = 'left';
  for (;;) {
    const inLeft = lefts[nextLeft];
    const inRight = rights[nextRight];
    const corner = inLeft && (!inRight || inLeft.y <= inRight.y) ? inLeft : inRight;
    if (!corner) return;
    const side = corner === inLeft ? 'right' : 'left';
    if (corner === inLeft) nextLeft++;
    else nextRight++;
    if (start) {
      start[startSide] = corner;
      corner[side] = start;
    }
    start = start ? null : corner;
    startSide = side;
  }
}

const untraced = (corner: Corner | null): Corner | null => (corner?.isTraced === false ? corner : null);

/** The closed edges of all dirt, holes and falling slabs between two columns. Fill them by the even-odd rule. */
export function traceOutlines(terrain: Landform, left: number, right: number): Point[][] {
  const columns: Corner[][] = [];
  // While dirt is in the air it is repainted every frame, and too briefly for half the detail to be missed.
  const step = Object.keys(terrain.slabs).length > 0 ? 2 : 1;
  for (let x = left; x <= right; x += step) {
    const column = boundariesAt(terrain, x).map((y) => ({
      x: x + 0.5,
      y,
      left: null,
      right: null,
      isTraced: false,
    }));
    join(columns.at(-1) ?? [], column);
    columns.push(column);
  }
  join(columns.at(-1) ?? [], []);

  const loops: Point[][] = [];
  for (const column of columns)
    for (const first of column) {
      if (first.isTraced) continue;
      const loop: Point[] = [];
      for (
        let corner: Corner | null = first;
        corner;
        corner = untraced(corner.left) ?? untraced(corner.right)
      ) {
        corner.isTraced = true;
        loop.push(corner);
      }
      if (loop.length > 2) loops.push(simplify(soften(loop)));
    }
  return loops;
}

/** Corners and cliffs are left sharp, since a point is only averaged with pairs that are in line with it. */
function soften(points: Point[]): Point[] {
  return points.map(({ x, y }, index) => {
    let total = y;
    let count = 1;
    for (let step = 1; step <= Math.min(SOFTENING, index); step++) {
      const before = points[index - step];
      const after = points[index + step];
      if (!before || !after || Math.abs(before.y + after.y - 2 * y) > 2) break;
      total += before.y + after.y;
      count += 2;
    }
    return { x, y: total / count };
  });
}

/** Whether a line from one end to the other passes all the points between. */
function isStraight(points: readonly Point[], first: number, last: number): boolean {
  const from = points[first];
  const to = points[last];
  if (!from || !to) return false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const slack = TOLERANCE * length(dx, dy);
  for (let index = first + 1; index < last; index++) {
    const { x, y } = points[index] ?? from;
    if (Math.abs((x - from.x) * dy - (y - from.y) * dx) > slack || (to.x - x) * dx + (to.y - y) * dy < 0)
      return false;
  }
  return true;
}

/** Drops the points that add nothing: strokes cost by the point. */
function simplify(points: Point[]): Point[] {
  let anchor = 0;
  return points.filter((_, index) => {
    if (index > 0 && index - anchor <= LONGEST_RUN && isStraight(points, anchor, index + 1)) return false;
    anchor = index;
    return true;
  });
}

/** Calls `mark` with each column that looks different. */
export function markChanges(before: TerrainView, after: TerrainView, mark: (x: number) => void): void {
  if (before === after) return;
  if (before.surface !== after.surface)
    after.surface.forEach((y, x) => {
      if (y !== before.surface[x]) mark(x);
    });
  if (before.slabs === after.slabs && before.fallen === after.fallen) return;
  for (let x = 0; x < FIELD_WIDTH; x++) {
    const slabs = after.slabs[x];
    const isSinking = before.fallen !== after.fallen && slabs?.some(({ drop }) => drop > before.fallen);
    if (slabs !== before.slabs[x] || isSinking) mark(x);
  }
}
