// Changes to the player's own condition: madness, Nerve, health and shield.
import { PLAYER_TANK } from '@shared/content/field';
import { NERVE } from '@shared/content/madness';
import type { EventOf, MadnessCause } from '@shared/events';
import { isAlive } from '../artillery/battlefield';
import { advance, soothe, swirlsUpTo } from '../madness/track';
import { playerTank, type Play } from './context';

/** Within one action, nothing moves the marker on from a swirl at which it has stopped. */
export function madden(
  { state: { player }, battle: { turn }, events }: Play,
  amount: number,
  cause: MadnessCause,
): void {
  if (turn.stoppedAtSwirl) return;
  const from = player.madness;
  const { slot, stoppedAtSwirl } = advance(from, amount);
  if (slot === from) return;
  player.madness = slot;
  player.swirlsReached = Math.max(player.swirlsReached, swirlsUpTo(slot));
  turn.stoppedAtSwirl = stoppedAtSwirl;
  events.push({ type: 'madnessChanged', from, to: slot, cause, stoppedAtSwirl });
}

export function calm({ state: { player }, events }: Play, amount: number, cause: MadnessCause): void {
  const from = player.madness;
  player.madness = soothe(from, amount);
  if (player.madness !== from)
    events.push({ type: 'madnessChanged', from, to: player.madness, cause, stoppedAtSwirl: false });
}

export function gainNerve({ state: { player }, events }: Play, wanted: number): void {
  const amount = Math.min(wanted, NERVE.cap - player.nerve);
  if (amount <= 0) return;
  player.nerve += amount;
  events.push({ type: 'nerveGained', amount });
}

export function repair({ battle, events }: Play, wanted: number, source: EventOf<'healed'>['source']): void {
  const tank = playerTank(battle);
  const amount = Math.min(wanted, tank.maxHealth - tank.health);
  if (amount <= 0 || !isAlive(tank)) return;
  tank.health += amount;
  events.push({ type: 'healed', tank: PLAYER_TANK, amount, source });
}

/** Shields do not stack: the stronger one stays. */
export function raiseShield({ battle, events }: Play, strength: number): void {
  const tank = playerTank(battle);
  const amount = strength - tank.shield;
  if (amount <= 0 || !isAlive(tank)) return;
  tank.shield = strength;
  events.push({ type: 'shielded', tank: PLAYER_TANK, amount });
}
