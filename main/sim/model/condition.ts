// Changes to a seat's own condition: madness, Nerve, health and shield.
import type { EventOf, MadnessCause } from '@shared/events';
import { mend } from '../artillery/damage';
import { isAlive } from '../artillery/sides';
import { advance, soothe, swirlsUpTo } from '../madness/track';
import { ask, raise, type Moments } from './effect';
import type { Actor } from './play';

/** Within one action, nothing moves the marker on from a swirl at which it has stopped. */
export function madden(actor: Actor, amount: number, cause: MadnessCause): void {
  const { seat, kit, events } = actor;
  const { turn } = actor.bout;
  if (turn.stoppedAtSwirl || !ask(actor, seat, 'maddens', true)) return;
  const from = kit.madness;
  const { slot, stoppedAtSwirl } = advance(from, amount);
  if (slot === from) return;
  kit.madness = slot;
  kit.swirlsReached = Math.max(kit.swirlsReached, swirlsUpTo(slot));
  turn.stoppedAtSwirl = stoppedAtSwirl;
  const change = { type: 'madnessChanged', seat, from, to: slot, cause, stoppedAtSwirl } as const;
  events.push(change);
  raise(actor, 'maddened', change);
}

export function calm({ seat, kit, events }: Actor, amount: number, cause: MadnessCause): void {
  const from = kit.madness;
  kit.madness = soothe(from, amount);
  if (kit.madness !== from)
    events.push({ type: 'madnessChanged', seat, from, to: kit.madness, cause, stoppedAtSwirl: false });
}

export function gainNerve({ rules, seat, kit, events }: Actor, wanted: number): void {
  const amount = Math.min(wanted, rules.tuning.nerve.cap - kit.nerve);
  if (amount <= 0) return;
  kit.nerve += amount;
  events.push({ type: 'nerveGained', seat, amount });
}

/** Once a shot or a blow has done all that it will to the seat's tank. */
export function noteHit(actor: Actor, hit: Moments['struck']): void {
  if (hit.taken === 0) return;
  actor.bout.summary.damageTaken += hit.taken;
  raise(actor, 'struck', hit);
}

export function repair(
  { tank, tankId, events }: Actor,
  wanted: number,
  source: EventOf<'healed'>['source'],
): void {
  const amount = mend(tank, wanted);
  if (amount > 0) events.push({ type: 'healed', tank: tankId, amount, source });
}

/** Shields do not stack: the stronger one stays. */
export function raiseShield({ tank, tankId, events }: Actor, strength: number): void {
  const amount = strength - tank.shield;
  if (amount <= 0 || !isAlive(tank)) return;
  tank.shield = strength;
  events.push({ type: 'shielded', tank: tankId, amount });
}
