import { GRID, TINTS } from '@shared/content/cracks';
import type { Point } from '@shared/math';
import { z } from 'zod';

export const crackCellSchema = z.object({
  /** Its place on the grid, as `cellId` writes it. */
  id: z.string(),
  x: z
    .int()
    .min(0)
    .max(GRID.columns - 1),
  y: z
    .int()
    .min(0)
    .max(GRID.rows - 1),
  color: z.enum(TINTS),
  /** A merge can give a root a parent, so the links alone do not say where a crack began. */
  isRoot: z.boolean(),
  parentIds: z.array(z.string()),
  childIds: z.array(z.string()),
  /** These three are in milliseconds of simulation time. */
  lastGrowthCheck: z.number(),
  growthInterval: z.number(),
  spawnTime: z.number(),
});
export type CrackCell = z.infer<typeof crackCellSchema>;

/** One connected group of cells. */
export type Crack = CrackCell[];

/** Cells by place, for quick look-ups. Built when needed, and never saved. */
export type CrackGrid = (CrackCell | undefined)[];

const slotOf = ({ x, y }: Point): number => y * GRID.columns + x;

export const cellId = (place: Point): string => String(slotOf(place));

export const placeOf = (id: string): Point => ({
  x: Number(id) % GRID.columns,
  y: Math.floor(Number(id) / GRID.columns),
});

export const cellAt = (grid: CrackGrid, place: Point): CrackCell | undefined => grid[slotOf(place)];

export function addToGrid(grid: CrackGrid, cell: CrackCell): void {
  grid[slotOf(cell)] = cell;
}

export function gridOf(cells: readonly CrackCell[]): CrackGrid {
  const grid: CrackGrid = new Array<CrackCell | undefined>(GRID.columns * GRID.rows);
  for (const cell of cells) addToGrid(grid, cell);
  return grid;
}

export function placesAround({ x, y }: Point): Point[] {
  const places: Point[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(GRID.rows - 1, y + 1); row++)
    for (let column = Math.max(0, x - 1); column <= Math.min(GRID.columns - 1, x + 1); column++)
      if (column !== x || row !== y) places.push({ x: column, y: row });
  return places;
}

export const areLinked = (a: CrackCell, b: CrackCell): boolean =>
  a.childIds.includes(b.id) || a.parentIds.includes(b.id);

export function link(parent: CrackCell, child: CrackCell): void {
  parent.childIds.push(child.id);
  child.parentIds.push(parent.id);
}

/** Every cell joined to `starts`, with the number of links from the nearest of them. */
export function walkLinks(grid: CrackGrid, starts: readonly CrackCell[]): Map<CrackCell, number> {
  const reached = new Map(starts.map((cell) => [cell, 0]));
  const follow = (ids: readonly string[], links: number): void => {
    for (const id of ids) {
      const next = grid[Number(id)];
      if (next && !reached.has(next)) reached.set(next, links);
    }
  };
  for (const [cell, links] of reached) {
    follow(cell.parentIds, links + 1);
    follow(cell.childIds, links + 1);
  }
  return reached;
}

/** Takes the cell's crack off the grid, nearest cells first: all of it, or until `goal` is off. */
function liftCrack(grid: CrackGrid, cell: CrackCell, goal?: CrackCell): Crack {
  const crack: Crack = [];
  const lift = (slot: number): void => {
    const next = grid[slot];
    if (next) crack.push(next);
    grid[slot] = undefined;
  };
  lift(slotOf(cell));
  for (const { parentIds, childIds } of crack) {
    for (const id of parentIds) lift(Number(id));
    for (const id of childIds) lift(Number(id));
    if (goal && !cellAt(grid, goal)) break;
  }
  return crack;
}

/** Neighbours in one crack are mostly a few links apart, so this seldom walks far. */
export function areInOneCrack(grid: CrackGrid, a: CrackCell, b: CrackCell): boolean {
  const walked = liftCrack(grid, a, b);
  for (const cell of walked) addToGrid(grid, cell);
  return walked.includes(b);
}

/** Each whole crack that has a cell which passes the test; by default, all of them. */
export function findCracks(
  cells: readonly CrackCell[],
  test: (cell: CrackCell) => boolean = () => true,
): Crack[] {
  const matches = cells.filter(test);
  if (matches.length === 0) return [];
  const unclaimed = gridOf(cells);
  const cracks: Crack[] = [];
  for (const cell of matches) if (cellAt(unclaimed, cell)) cracks.push(liftCrack(unclaimed, cell));
  return cracks;
}

export const countCracks = (cells: readonly CrackCell[]): number => findCracks(cells).length;

export function withoutCrack(cells: readonly CrackCell[], crack: Crack): CrackCell[] {
  const gone = new Set(crack);
  return cells.filter((cell) => !gone.has(cell));
}
