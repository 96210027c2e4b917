// Harm that no shell does.
import { plainCharge } from '../artillery/charge';
import { hurt } from '../artillery/damage';
import { createShot, exposureOf, strikeOf, totalTaken } from '../artillery/shot';
import type { Armour } from '@shared/view';
import type { Play } from '../model/play';
import { masterOf, playerOf, type Foe } from './foe';

/** Returns what the target has taken. */
export function dealBlow(
  play: Play,
  owner: number,
  target: number,
  damage: number,
  armour: readonly Armour[],
): number {
  const { rules, battle, events } = play;
  const shot = createShot(battle, {
    owner,
    weapon: rules.sidearm,
    charge: plainCharge(rules.tuning),
    armour,
  });
  hurt(strikeOf(rules, battle, shot, events), target, damage, 'blast');
  return totalTaken(exposureOf(shot, target));
}

/** A part's loss hurts what it belonged to, through any armour. It is to the player's credit. */
export function backfire(part: Foe, damage: number): void {
  const master = masterOf(part);
  if (!master) return;
  const { tankId, kit, bout } = playerOf(part.play);
  const taken = dealBlow(part.play, tankId, master.id, damage, []);
  kit.stats.totalDamageDealt += taken;
  bout.summary.damageDealt += taken;
}
