// What things are worth to a bot, in points of damage dealt.
import { SWIRLS, TRACK } from '@shared/content/madness';
import type { TierId } from '@shared/content/rounds';
import type { RunView } from '@shared/view';
import type { Prediction } from '../../sim/artillery/predict';
import { isStalling, isWhisperDue, whispersTo, type Picture } from './outlook';

/** What it costs to give this enemy one more shot. */
export const THREAT: Record<TierId, number> = { easy: 4, medium: 10, hard: 22, 'hard+': 32 };

/** The next slot is cheap while level-ups lie ahead and death does not. */
export function madnessCost({ player }: RunView): number {
  const room = TRACK.deathSlot - player.madness;
  const nextSwirl = SWIRLS[player.swirlsPaid]?.slot ?? 0;
  const isCourting = nextSwirl > 0 && nextSwirl <= 16;
  return (isCourting ? 25 : 110) / room;
}

export function outcomeWorth(picture: Picture, { report, shot, after }: Prediction): number {
  const { view, battle, me } = picture;
  if (report.selfDamage >= me.health + me.shield) return -1000;
  const threat = THREAT[view.round.tier];
  // A hit pays whatever its size.
  const stallWorth = report.damage > 0 && !report.killed ? 40 - report.damage / 2 : 0;
  let worth = isStalling(picture) ? stallWorth : report.damage + (report.killed ? threat : 0);
  worth -= 1.5 * (report.selfDamage + report.allyDamage);

  const cost = madnessCost(view);
  const heals = Math.min(
    battle.sealRewardsLeft,
    shot.sealed.filter((size) => size >= view.tuning.seal.rewardCells).length,
  );
  // Under a weak enemy a turn spent healing costs little.
  worth += heals * (cost + 2) * Math.max(1, 20 / threat);
  if (shot.sealed.length > 0) worth += 4 * view.player.powers.sanctuary;
  if (!isWhisperDue(picture)) return worth;
  const isHushed = report.killed || !after.crackCells.some((cell) => whispersTo(picture, cell, me));
  // The whisper would come back each turn, and the crack may be ruptured under the tank.
  return isHushed ? worth + (2 * cost + threat / 3) : worth;
}
