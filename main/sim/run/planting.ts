import { cellCentre, type Tint } from '@shared/content/cracks';
import { plantCrack } from '../cracks/roots';
import type { Play } from '../model/play';

/** A grown crack under `x`. Says whether there was room for one. */
export function plant({ state, battle, events }: Play, x: number, tint: Tint, cells: number): boolean {
  // A cell's id is its place, which the new crack may take over from one that whispered and is gone.
  for (const { turn } of battle.bouts)
    turn.whisperingIds = turn.whisperingIds.filter((id) => battle.crackCells.some((cell) => cell.id === id));
  const root = plantCrack(battle, x, tint, cells, state.streams.growth);
  if (root) events.push({ type: 'crackRooted', color: root.color, at: cellCentre(root) });
  return root !== null;
}
