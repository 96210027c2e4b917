import { cellCentre, CRACKS, GRID, TINTS, type Tint } from '@shared/content/cracks';
import { clamp, distance, minBy, type Point } from '@shared/math';
import { pick, randomInt, type Stream } from '../random';
import { surfaceAt } from '../terrain/terrain';
import { cellAt, countCracks, findCracks, gridOf, placesAround, withoutCrack, type CrackCell } from './graph';
import { addCell, isFree, type Ground } from './growth';

export interface RootSite {
  /** No root starts near this point. */
  player: Point;
  /** Start under this point, if given. */
  near?: Point;
  /** Start in the bottom rows, as Crack Down demands. */
  deep: boolean;
}

const ATTEMPTS = 40;
const NEAR_COLUMNS = 2;
/** In rows under the surface. Most roots are shallow enough for a shell to reach. */
const DEPTHS = [0, 0, 1, 1, 2, 3, 5];

const columnOf = (x: number): number => clamp(Math.floor(x / GRID.cellSize), 0, GRID.columns - 1);

function topRow(ground: Ground, column: number): number {
  const surface = surfaceAt(ground.terrain, cellCentre({ x: column, y: 0 }).x);
  return Math.ceil(surface / GRID.cellSize - 0.5);
}

function proposePlace(ground: Ground, { near, deep }: RootSite, stream: Stream): Point {
  const x = near
    ? columnOf(near.x + GRID.cellSize * randomInt(stream, -NEAR_COLUMNS, NEAR_COLUMNS))
    : randomInt(stream, 0, GRID.columns - 1);
  const y = deep
    ? randomInt(stream, GRID.rows - CRACKS.crackDownRows, GRID.rows - 1)
    : topRow(ground, x) + (near ? randomInt(stream, 0, 1) : pick(stream, DEPTHS));
  return { x, y };
}

/** Starts a new single-cell crack. Null when the limit is reached or there is no room. */
export function spawnRoot(ground: Ground, site: RootSite, stream: Stream): CrackCell | null {
  if (countCracks(ground.crackCells) >= CRACKS.limit) return null;
  const grid = gridOf(ground.crackCells);
  const color = pick(stream, TINTS);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const place = proposePlace(ground, site, stream);
    if (place.y >= GRID.rows || !isFree(ground, grid, place)) continue;
    if (distance(cellCentre(place), site.player) < CRACKS.rootClearance) continue;
    if (placesAround(place).some((beside) => cellAt(grid, beside)?.color === color)) continue;
    return addCell(ground, grid, place, color, stream);
  }
  return null;
}

/** Plants a grown crack under `x`, hugging its root. At the limit, the smallest crack closes to make room. */
export function plantCrack(
  ground: Ground,
  x: number,
  color: Tint,
  cells: number,
  stream: Stream,
): CrackCell | null {
  const column = columnOf(x);
  const occupied = gridOf(ground.crackCells);
  const place = { x: column, y: topRow(ground, column) };
  while (place.y < GRID.rows && !isFree(ground, occupied, place)) place.y++;
  if (place.y >= GRID.rows) return null;

  const cracks = findCracks(ground.crackCells);
  if (cracks.length >= CRACKS.limit)
    ground.crackCells = withoutCrack(ground.crackCells, minBy(cracks, (crack) => crack.length) ?? []);

  const grid = gridOf(ground.crackCells);
  const root = addCell(ground, grid, place, color, stream);
  const planted = [root];
  while (planted.length < cells) {
    const openings = planted.flatMap((parent) =>
      placesAround(parent)
        .filter((beside) => isFree(ground, grid, beside))
        .map((beside) => ({ parent, beside })),
    );
    const next = minBy(openings, ({ beside }) => distance(beside, root) + randomInt(stream, 0, 15) / 10);
    if (!next) break;
    planted.push(addCell(ground, grid, next.beside, next.parent, stream));
  }
  return root;
}
