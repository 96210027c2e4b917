import { cellCentre, WHISPER_REACH } from '@shared/content/cracks';
import { hullCentre } from '@shared/content/field';
import { distance, type Point } from '@shared/math';
import { findCracks, type CrackCell } from './graph';

export const isInWhisperReach = (cell: Point, tank: Point): boolean =>
  distance(cellCentre(cell), hullCentre(tank)) <= WHISPER_REACH;

/** The ids of all the cells of every crack that reaches the tank. */
export const whisperingCellIds = (cells: readonly CrackCell[], tank: Point): string[] =>
  findCracks(cells, (cell) => isInWhisperReach(cell, tank)).flatMap((crack) => crack.map((cell) => cell.id));

/** Whether a crack that was in reach when the turn began still is. */
export const isWhisperDue = (
  cells: readonly CrackCell[],
  tank: Point,
  idsAtTurnStart: readonly string[],
): boolean =>
  idsAtTurnStart.length > 0 && whisperingCellIds(cells, tank).some((id) => idsAtTurnStart.includes(id));
