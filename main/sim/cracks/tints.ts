import { TINTS, type Tint } from '@shared/content/cracks';
import { maxBy } from '@shared/math';
import { chance, pick, type Stream } from '../random';
import type { CrackCell } from './graph';

export const TINT_QUEUE_LENGTH = 3;

export function drawTint(cells: readonly CrackCell[], matchChance: number, stream: Stream): Tint {
  const lowest = maxBy(cells, (cell) => cell.y);
  const matches = chance(stream, matchChance);
  const drawn = pick(stream, TINTS);
  return matches && lowest ? lowest.color : drawn;
}
