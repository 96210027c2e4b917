import { cellCentre, CRACKS, GRID, TINTS, type Tint } from '@shared/content/cracks';
import { clamp, distance, minBy, type Point } from '@shared/math';
import { pick, randomInt, type Stream } from '../random';
import { surfaceAt } from '../terrain/terrain';
import { cellAt, countCracks, findCracks, gridOf, placesAround, withoutCrack, type CrackCell } from './graph';
import { addCell, isFree, type CrackBed } from './growth';

export interface RootSite {
  /** No root starts near these points. */
  clearOf: readonly Point[];
  /** Start under this x, and this many rows deeper than just below the surface. */
  near?: { x: number; buried: number };
  /** Start in the bottom rows, as Crack Down demands. */
  deep: boolean;
}

const ATTEMPTS = 40;
const NEAR_COLUMNS = 2;
/** In rows under the surface. Most roots are shallow enough for a shell to reach. */
const DEPTHS = [0, 0, 1, 1, 2, 3, 5];

const columnOf = (x: number): number => clamp(Math.floor(x / GRID.cellSize), 0, GRID.columns - 1);

function topRow(bed: CrackBed, column: number): number {
  const surface = surfaceAt(bed.terrain, cellCentre({ x: column, y: 0 }).x);
  return Math.ceil(surface / GRID.cellSize - 0.5);
}

function proposePlace(bed: CrackBed, { near, deep }: RootSite, stream: Stream): Point {
  const x = near
    ? columnOf(near.x + GRID.cellSize * randomInt(stream, -NEAR_COLUMNS, NEAR_COLUMNS))
    : randomInt(stream, 0, GRID.columns - 1);
  if (deep) return { x, y: randomInt(stream, GRID.rows - CRACKS.crackDownRows, GRID.rows - 1) };
  if (!near) return { x, y: topRow(bed, x) + pick(stream, DEPTHS) };
  const top = topRow(bed, x);
  const buried = clamp(GRID.rows - 1 - top, 0, near.buried);
  return { x, y: top + buried + randomInt(stream, 0, 1) };
}

/** Starts a new single-cell crack. Null when the limit is reached or there is no room. */
export function spawnRoot(bed: CrackBed, site: RootSite, stream: Stream): CrackCell | null {
  if (countCracks(bed.crackCells) >= CRACKS.limit) return null;
  const grid = gridOf(bed.crackCells);
  const color = pick(stream, TINTS);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const place = proposePlace(bed, site, stream);
    if (place.y >= GRID.rows || !isFree(bed, grid, place)) continue;
    if (site.clearOf.some((point) => distance(cellCentre(place), point) < CRACKS.rootClearance)) continue;
    if (placesAround(place).some((beside) => cellAt(grid, beside)?.color === color)) continue;
    return addCell(bed, grid, place, color, stream);
  }
  return null;
}

/** Below the last row, if the column has no room. */
function shallowestPlace(bed: CrackBed, occupied: ReturnType<typeof gridOf>, column: number): Point {
  const place = { x: column, y: topRow(bed, column) };
  while (place.y < GRID.rows && !isFree(bed, occupied, place)) place.y++;
  return place;
}

export const canPlantAt = (bed: CrackBed, x: number): boolean =>
  shallowestPlace(bed, gridOf(bed.crackCells), columnOf(x)).y < GRID.rows;

/** Every place in which `plantCrack` could put a root, from left to right. */
export function rootPlaces(bed: CrackBed): Point[] {
  const occupied = gridOf(bed.crackCells);
  return Array.from({ length: GRID.columns }, (_, column) => shallowestPlace(bed, occupied, column)).filter(
    ({ y }) => y < GRID.rows,
  );
}

/** Plants a grown crack under `x`, hugging its root. At the limit, the smallest crack closes to make room. */
export function plantCrack(
  bed: CrackBed,
  x: number,
  color: Tint,
  cells: number,
  stream: Stream,
): CrackCell | null {
  const place = shallowestPlace(bed, gridOf(bed.crackCells), columnOf(x));
  if (place.y >= GRID.rows) return null;

  const cracks = findCracks(bed.crackCells);
  if (cracks.length >= CRACKS.limit)
    bed.crackCells = withoutCrack(bed.crackCells, minBy(cracks, (crack) => crack.length) ?? []);

  const grid = gridOf(bed.crackCells);
  const root = addCell(bed, grid, place, color, stream);
  const planted = [root];
  while (planted.length < cells) {
    const openings = planted.flatMap((parent) =>
      placesAround(parent)
        .filter((beside) => isFree(bed, grid, beside))
        .map((beside) => ({ parent, beside })),
    );
    const next = minBy(openings, ({ beside }) => distance(beside, root) + randomInt(stream, 0, 15) / 10);
    if (!next) break;
    planted.push(addCell(bed, grid, next.beside, next.parent, stream));
  }
  return root;
}
