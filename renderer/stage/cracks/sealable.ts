import type { AimInProgress } from '@renderer/game/aim';
import { TINTS, type Tint } from '@shared/content/cracks';
import type { RunView } from '@shared/view';

/** The tints of the cracks that the shell being aimed is able to seal. */
export function sealableBy({ weapon, tint }: AimInProgress, { player, battle }: RunView): readonly Tint[] {
  const seals = player.weapons.find((slot) => slot.weapon === weapon)?.figures.seals;
  if (seals === 'any') return TINTS;
  if (seals !== 'tint' || !battle) return [];
  return tint ? [tint] : battle.tints.slice(0, 1);
}
