import { cellCentre } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import { distance, type Point } from '@shared/math';
import { findCracks, type CrackCell } from './graph';

export const isInWhisperReach = (cell: Point, tank: Point, reach: number): boolean =>
  distance(cellCentre(cell), hullCentre(tank)) <= reach;

/** The ids of all the cells of every crack that reaches the tank. */
export const whisperingCellIds = (cells: readonly CrackCell[], tank: Point, reach: number): string[] =>
  findCracks(cells, (cell) => isInWhisperReach(cell, tank, reach)).flatMap((crack) =>
    crack.map((cell) => cell.id),
  );
