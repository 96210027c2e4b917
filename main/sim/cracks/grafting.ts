// Changes that a shot makes to cracks. A prediction shares the real cells, so these work on copies, and draw on no stream of the run's.
import { cellCentre, CRACKS, GRID, type Tint } from '@shared/content/cracks';
import { distance, minBy, type Point } from '@shared/math';
import { createStream } from '../random';
import { cellAt, countCracks, findCracks, gridOf, placesAround, type CrackCell } from './graph';
import { addCell, isFree, mergeWithNeighbours, type CrackBed } from './growth';

function copyCells(bed: CrackBed): void {
  bed.crackCells = bed.crackCells.map((cell) => ({
    ...cell,
    parentIds: [...cell.parentIds],
    childIds: [...cell.childIds],
  }));
}

/** Returns the ids of the cells that changed. */
export function dyeCracks(bed: CrackBed, tint: Tint, isReached: (cell: CrackCell) => boolean): string[] {
  copyCells(bed);
  const dyed = findCracks(bed.crackCells, (cell) => cell.color !== tint && isReached(cell)).flat();
  for (const cell of dyed) cell.color = tint;
  const grid = gridOf(bed.crackCells);
  for (const cell of dyed) mergeWithNeighbours(grid, cell);
  return dyed.map(({ id }) => id);
}

/** Grows the crack at `from`, or else a new one, cell by cell towards the ground under `target`. Returns the new cells. */
export function growTowards(
  bed: CrackBed,
  from: Point,
  target: Point,
  tint: Tint,
  cells: number,
): CrackCell[] {
  copyCells(bed);
  const grid = gridOf(bed.crackCells);
  const stream = createStream('graft', Math.round(from.x));
  const place = {
    x: Math.min(GRID.columns - 1, Math.floor(from.x / GRID.cellSize)),
    y: Math.max(0, Math.floor(from.y / GRID.cellSize)),
  };
  while (place.y < GRID.rows && !cellAt(grid, place) && !isFree(bed, grid, place)) place.y++;
  if (place.y >= GRID.rows) return [];

  let tip = cellAt(grid, place);
  if (!tip && countCracks(bed.crackCells) >= CRACKS.limit) return [];
  const grown = tip ? [] : [(tip = addCell(bed, grid, place, tint, stream))];
  const goal = { x: target.x, y: target.y + GRID.cellSize };
  // It goes round what is in its way, and once under the target it spreads there.
  const stem = [tip];
  while (grown.length < cells) {
    const openings = stem.flatMap((parent) =>
      placesAround(parent)
        .filter((beside) => isFree(bed, grid, beside))
        .map((beside) => ({ parent, beside })),
    );
    const next = minBy(openings, ({ beside }) => distance(cellCentre(beside), goal));
    if (!next) break;
    const cell = addCell(bed, grid, next.beside, next.parent, stream);
    stem.push(cell);
    grown.push(cell);
  }
  return grown;
}
