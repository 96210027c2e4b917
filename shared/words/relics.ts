// The texts of relics, with their figures put in.
import { relicFigures, type RelicId } from '../content/descent/relics';
import { say } from '../messages';

export const relicDescription = (id: RelicId): string =>
  say({ id: `relics.${id}.description`, values: relicFigures(id) });

/** What it has done so far. */
export const relicTally = (id: RelicId, tally: number): string =>
  say({ id: `relics.${id}.tally`, values: { tally } });
