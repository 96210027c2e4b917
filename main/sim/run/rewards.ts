// What the player's shots earn, and what the statistics make of them.
import { SEAL } from '@shared/content/cracks';
import { EFFECTS } from '@shared/content/powers';
import { hitReward } from '@shared/content/rounds';
import { isNuclear } from '@shared/content/weapons';
import type { EventOf, ShotReport } from '@shared/events';
import { calm, gainNerve, raiseShield, repair } from './condition';
import type { Play } from './context';

export function earn(
  { state, battle, events }: Play,
  amount: number,
  reason: EventOf<'moneyEarned'>['reason'],
): void {
  state.player.money += amount;
  state.stats.moneyEarned += amount;
  battle.summary.moneyEarned += amount;
  events.push({ type: 'moneyEarned', amount, reason });
}

/** `sizes` are the cell counts of the cracks that one action sealed. */
export function rewardSeals(play: Play, sizes: readonly number[]): void {
  const { state, battle } = play;
  if (sizes.length === 0) return;
  battle.summary.cracksSealed += sizes.length;
  for (const size of sizes) {
    if (size < SEAL.rewardCells || battle.sealRewardsLeft === 0) continue;
    battle.sealRewardsLeft--;
    calm(play, SEAL.madnessHealed, 'seal');
    gainNerve(play, SEAL.nerveGained);
  }
  const { sanctuary } = state.player.powers;
  repair(play, EFFECTS.sealRepair(sanctuary), 'sanctuary');
  raiseShield(play, EFFECTS.sealShield(sanctuary));
}

/** One firing is one shot, and one hit if any part of it hurt the enemy. */
export function scoreShot(play: Play, { weapon, damage, cracksRuptured }: ShotReport): void {
  const { stats, player, round } = play.state;
  const { summary } = play.battle;
  stats.shotsFired++;
  summary.shots++;
  summary.cracksRuptured += cracksRuptured;
  if (!stats.weaponsUsed.includes(weapon)) stats.weaponsUsed.push(weapon);
  if (isNuclear(weapon)) stats.nukesLaunched++;
  if (damage > 0) {
    stats.shotsHit++;
    stats.totalDamageDealt += damage;
    stats.biggestHit = Math.max(stats.biggestHit, damage);
    summary.damageDealt += damage;
    earn(play, hitReward(damage, round), 'hit');
    repair(play, EFFECTS.repairOnHit(player.powers['field-repair']), 'field-repair');
  }
  stats.hitRate = (stats.shotsHit / stats.shotsFired) * 100;
}
