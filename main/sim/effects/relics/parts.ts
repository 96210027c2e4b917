// What many relics are made of.
import type { ModId } from '@shared/content/descent/mods';
import type { Die } from '@shared/content/madness';
import { sum } from '@shared/math';
import { plainCharge } from '../../artillery/charge';
import { hurt } from '../../artillery/damage';
import { misfitOf } from '../../artillery/mods';
import { createShot, exposureOf, strikeOf, totalTaken } from '../../artillery/shot';
import { isAlive, sideOf } from '../../artillery/sides';
import { armourOf } from '../../model/armour';
import { raiseShield } from '../../model/condition';
import type { Effect, Queries, RollWorth } from '../../model/effect';
import { actorsOf, kitOf, tankIdOf, type Actor } from '../../model/play';
import { diceOnTable } from '../../model/rig';
import type { Ruleset } from '../../model/ruleset';
import type { Battle, Body } from '../../model/battle';
import type { Kit, Owned } from '../../model/seat';
import type { RunState } from '../../model/state';
import { acted, onLanding, shareOfForce, without, type Sight } from './tally';

/** What a relic can go by as a roll is valued. Between fights there is no battle, and before the roll no dice. */
export interface Table {
  roll: RollWorth;
  own: Readonly<Owned>;
  dice: readonly Die[];
  kit: Kit;
  battle: Battle | null;
  tank: Body | undefined;
}

export const tankOf = ({ battle }: RunState, seat: number | null): Body | undefined =>
  battle && seat !== null ? battle.bodies[tankIdOf(battle, seat)] : undefined;

export const valuing = (value: (table: Table) => Partial<RollWorth>, rest: Effect = {}): Effect => ({
  ...rest,
  modify: {
    ...rest.modify,
    roll(roll, own, _rules, state, seat) {
      if (seat === null) return roll;
      const [dice, kit, tank] = [diceOnTable(state, seat), kitOf(state, seat), tankOf(state, seat)];
      return { ...roll, ...value({ roll, own, dice, kit, battle: state.battle, tank }) };
    },
  },
});

/** Adds to the shot's force, as a success does. */
export const adding = (force: (table: Table) => number, rest?: Effect): Effect =>
  valuing((table) => ({ bonus: table.roll.bonus + force(table) }), rest);

/** Multiplies the shot's force, once all that adds to it is in. */
export const multiplying = (scale: (table: Table) => number, rest?: Effect): Effect =>
  valuing((table) => ({ scale: (table.roll.scale ?? 1) * scale(table) }), rest);

/** These two are credited with their share of the damage. */
export const addsDamage: typeof adding = (force, rest) => onLanding(shareOfForce, adding(force, rest));
export const multipliesDamage: typeof multiplying = (scale, rest) =>
  onLanding(shareOfForce, multiplying(scale, rest));

/** A reaction, for what is saved up for one shot or counted for one turn. */
export function clearSpent(_actor: Actor, _moment: unknown, own: Owned): void {
  own.spent = 0;
}

/** With those of `lent` that fit the weapon. */
export const lend = (
  { weapon, mods }: Queries['mods'],
  lent: readonly ModId[],
  rules: Ruleset,
): Queries['mods'] => ({
  weapon,
  mods: [...mods, ...lent.filter((mod) => !mods.includes(mod) && !misfitOf(rules.weapons[weapon], mod))],
});

/** 1 if the shot has a mod that it would lack without the relic. */
export const modsLent = (sight: Sight): number =>
  Number((sight.charge.mods?.length ?? 0) > (without(sight).charge.mods?.length ?? 0));

export const foesOf = ({ battle, tank }: Actor): Body[] =>
  battle.bodies.filter((body) => isAlive(body) && sideOf(body, tank) === 'foe');

/** Unlike an item's, a relic's shield adds to the one that is up. Returns how much it has added. */
export function addShield(actor: Actor, amount: number): number {
  const before = actor.tank.shield;
  raiseShield(actor, before + amount);
  return actor.tank.shield - before;
}

/** Before anyone else's. Says whether the fight will last until then. */
export function takeAnotherTurn(actor: Actor, own: Owned): boolean {
  if (!isAlive(actor.tank) || !foesOf(actor).some(({ vital }) => vital)) return false;
  actor.battle.agenda.unshift({ do: 'turn', seat: actor.seat });
  acted(actor, own);
  return true;
}

/** Returns how much they have taken in all. */
export function wound(actor: Actor, bodies: readonly Body[], damage: number): number {
  const { rules, battle, events, tankId: owner } = actor;
  const firing = { owner, weapon: rules.sidearm, charge: plainCharge(rules.tuning), armour: armourOf(actor) };
  const strike = strikeOf(rules, battle, createShot(battle, firing), events);
  for (const body of bodies) hurt(strike, battle.bodies.indexOf(body), damage, 'blast');
  const dealt = sum(strike.shot.exposures.map(totalTaken));
  actor.kit.stats.totalDamageDealt += dealt;
  actor.bout.summary.damageDealt += dealt;
  for (const { bout, tankId } of actorsOf(actor))
    bout.summary.damageTaken += totalTaken(exposureOf(strike.shot, tankId));
  return dealt;
}
