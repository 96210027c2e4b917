// How a relic is credited with what it does. Nothing hooks inside a shot, so its part in one is found as the shot is
// aimed, by asking what would happen without it, and is announced once the shot has landed.
import type { RelicId } from '@shared/content/descent/relics';
import type { Charge } from '@shared/view';
import type { Battlefield } from '../../artillery/battlefield';
import { predictShot, type Prediction } from '../../artillery/predict';
import { armourOf } from '../../model/armour';
import type { Aimed, Effect, RollWorth } from '../../model/effect';
import type { Actor, Run } from '../../model/play';
import { modsOf } from '../../model/rig';
import type { Owned } from '../../model/seat';
import { chargeOf, valueRoll } from '../../model/worth';

/** The one way in which a relic is seen to act. With no `amount`, it has not. */
export function acted({ seat, events }: Run & { seat: number }, own: Owned, amount = 1): void {
  if (amount <= 0) return;
  own.tally = (own.tally ?? 0) + amount;
  events.push({ type: 'relicActed', seat, relic: own.id as RelicId, amount });
}

/** A shot that is about to be fired, as one relic sees it. */
export interface Sight extends Aimed {
  actor: Actor;
  own: Owned;
}

export function without({ actor, own, weapon, shown, charge }: Sight): { worth: RollWorth; charge: Charge } {
  const { rules, state, seat } = actor;
  const seats = state.seats.map((each) => ({
    ...each,
    effects: each.effects.filter((held) => held !== own),
  }));
  const bare = { rules, state: { ...state, seats } };
  const worth = valueRoll(bare, seat, shown);
  const mods = modsOf(bare, seat, weapon);
  return { worth, charge: { ...chargeOf(bare, worth, seat), tint: charge.tint, mods } };
}

export const playOut = (
  { actor, weapon, aim }: Sight,
  charge: Charge,
  field: Battlefield = actor.battle,
): Prediction =>
  predictShot(actor.rules, field, { owner: actor.tankId, weapon, aim, charge, armour: armourOf(actor) });

/** Every relic asks about the same shot, which is played out once. */
const foreseen = new WeakMap<Charge, Prediction>();

export function outcomeOf(sight: Sight): Prediction {
  const outcome = foreseen.get(sight.charge) ?? playOut(sight, sight.charge);
  foreseen.set(sight.charge, outcome);
  return outcome;
}

type Measure = (sight: Sight) => number;

/** The relic acts as the shot is fired, by as much as `measure` says. */
export const onFiring = (measure: Measure, effect: Effect): Effect => ({
  ...effect,
  on: {
    ...effect.on,
    aimed: (actor, aimed, own) => acted(actor, own, measure({ ...aimed, actor, own })),
  },
});

/** It acts once the shot has landed, by as much as `measure` foresaw. Its own reaction can read that as `due`. */
export const onLanding = (measure: Measure, effect: Effect): Effect => ({
  ...effect,
  on: {
    ...effect.on,
    aimed(actor, aimed, own) {
      own.due = Math.max(0, Math.ceil(measure({ ...aimed, actor, own })));
    },
    shotResolved(actor, report, own) {
      acted(actor, own, own.due ?? 0);
      effect.on?.shotResolved?.(actor, report, own);
      own.due = 0;
    },
  },
});

/** For a relic that adds to the force of the whole shot: its share of the damage. */
export function shareOfForce(sight: Sight): number {
  const share = 1 - without(sight).charge.blastForce / sight.charge.blastForce;
  if (share <= 0) return 0;
  const { damage, fallDamage } = outcomeOf(sight).report;
  return Math.round(share * (damage - fallDamage));
}

/** Hulls that nothing destroys, so that a blow which would have killed anyway still shows what added to it. */
const UNBREAKABLE = 1_000_000;

/** For a relic that changes how the shot goes: the share of its damage that would be missing without it. */
export function shareOfOutcome(sight: Sight): number {
  const { damage } = outcomeOf(sight).report;
  if (damage === 0) return 0;
  const { battle } = sight.actor;
  const field = { ...battle, bodies: battle.bodies.map((body) => ({ ...body, health: UNBREAKABLE })) };
  const dealt = (charge: Charge): number => playOut(sight, charge, field).report.damage;
  return Math.round(damage * (1 - dealt(without(sight).charge) / Math.max(1, dealt(sight.charge))));
}

export const successesAdded: Measure = (sight) => sight.worth.successes - without(sight).worth.successes;
