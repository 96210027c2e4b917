// What a seat's shots earn, and what the statistics make of them.
import { hitReward } from '@shared/content/rounds';
import { isNuclear } from '@shared/content/weapons';
import type { EventOf, ShotReport } from '@shared/events';
import { calm, gainNerve } from '../model/condition';
import { raise } from '../model/effect';
import type { Actor } from '../model/play';
import { addTo } from '../model/seat';

export function earn(
  { seat, kit, bout, events }: Actor,
  amount: number,
  reason: EventOf<'moneyEarned'>['reason'],
): void {
  kit.money += amount;
  kit.stats.moneyEarned += amount;
  bout.summary.moneyEarned += amount;
  events.push({ type: 'moneyEarned', seat, amount, reason });
}

export const wouldSealPay = ({ rules, bout }: Actor, size: number): boolean =>
  size >= rules.tuning.seal.rewardCells && bout.sealRewardsLeft > 0;

/** `sizes` are the cell counts of the cracks that one action sealed. */
export function rewardSeals(actor: Actor, sizes: readonly number[]): void {
  const { rules, bout } = actor;
  if (sizes.length === 0) return;
  bout.summary.cracksSealed += sizes.length;
  for (const size of sizes) {
    if (!wouldSealPay(actor, size)) continue;
    bout.sealRewardsLeft--;
    calm(actor, rules.tuning.seal.madnessHealed, 'seal');
    gainNerve(actor, rules.tuning.seal.nerveGained);
  }
  raise(actor, 'sealed', sizes);
}

/** Pays for what a shot, or a mine that goes off later, did to foes. */
export function scoreDamage(actor: Actor, report: ShotReport): void {
  const { battle, kit, bout } = actor;
  const { weapon, damage, cracksRuptured } = report;
  bout.summary.cracksRuptured += cracksRuptured;
  if (damage === 0) return;
  kit.stats.totalDamageDealt += damage;
  kit.stats.biggestHit = Math.max(kit.stats.biggestHit, damage);
  addTo(kit.ledger.damage, weapon, damage);
  bout.summary.damageDealt += damage;
  if (battle.terms.moneyMultiplier > 0) earn(actor, hitReward(damage, battle.terms.moneyMultiplier), 'hit');
  raise(actor, 'hit', report);
}

/** One firing is one shot, and one hit if any part of it hurt a foe. */
export function scoreShot(actor: Actor, report: ShotReport): void {
  const { stats, ledger } = actor.kit;
  const { weapon, damage } = report;
  stats.shotsFired++;
  actor.bout.summary.shots++;
  if (!stats.weaponsUsed.includes(weapon)) stats.weaponsUsed.push(weapon);
  if (isNuclear(actor.rules.weapons[weapon])) stats.nukesLaunched++;
  if (damage > 0) {
    stats.shotsHit++;
    addTo(ledger.hits, weapon, 1);
  }
  stats.hitRate = (stats.shotsHit / stats.shotsFired) * 100;
  scoreDamage(actor, report);
}
