import type { CommandOf } from '@shared/commands';
import { isUnlimited, type WeaponId } from '@shared/content/weapons';
import { message, type Objection } from '@shared/messages/message';
import type { Charge } from '@shared/view';
import { bodyOf } from '../artillery/battlefield';
import { chargeFrom, plainCharge } from '../artillery/charge';
import { fitted } from '../artillery/mods';
import { drawTint } from '../cracks/tints';
import { symbolsOf } from '../madness/dice';
import { armourOf } from '../model/armour';
import { madden } from '../model/condition';
import { discharge } from '../model/discharge';
import { ask, raise, type RollWorth } from '../model/effect';
import { actorOf, kitOf, tankIdOf, type Ruled, type Run } from '../model/play';
import { diceOnTable, modsOf } from '../model/rig';
import { isIn } from '../model/ruleset';
import { changeStock, stockOf } from '../model/seat';
import { proceed } from './agenda';
import { currentRoll } from './rolling';

export function refuseUnlessAiming({ state: { phase } }: Ruled): Objection {
  if (phase.kind === 'aim') return null;
  return message(phase.kind === 'roll' ? 'refusal.rollFirst' : 'refusal.notYourTurn');
}

export const canChooseTint = (run: Ruled): boolean =>
  currentRoll(run).elders > 0 || run.state.battle?.bouts[run.state.focus]?.turn.tintSwitched === true;

/** What a roll multiplies a shot's damage and radius by. */
export function scalesOf(
  { rules }: Ruled,
  { successes, bonus, scale = 1 }: RollWorth,
): { force: number; radiusScale: number } {
  const { damage, radius } = rules.tuning.success;
  return { force: (1 + damage * successes + bonus) * scale, radiusScale: 1 + radius * successes };
}

export function chargeOf(run: Ruled, worth: RollWorth, seat = run.state.focus): Charge {
  const { force, radiusScale } = scalesOf(run, worth);
  const { state } = run;
  const { successes, elders } = worth;
  const { madness } = kitOf(state, seat);
  const rolled = { successes, elders, madness, blastForce: force, ruptureForce: force, radiusScale };
  const charge = ask(run, seat, 'charge', { ...plainCharge(run.rules.tuning), ...rolled });
  return state.battle ? chargeFrom(bodyOf(state.battle, tankIdOf(state.battle, seat)), charge) : charge;
}

/** Those that it has a shot of, in table order. */
export function heldWeapons(run: Ruled, seat: number): WeaponId[] {
  const { rules, state } = run;
  const hasFree = ask(run, seat, 'freeWeapons', true);
  return (Object.keys(rules.weapons) as WeaponId[]).filter((id) =>
    isUnlimited(rules.weapons[id]) ? hasFree : stockOf(kitOf(state, seat), id) > 0,
  );
}

export const hasAmmunition = (run: Ruled, seat: number): boolean => heldWeapons(run, seat).length > 0;

export function refuseWeapon(run: Ruled, id: WeaponId): Objection {
  const { rules, state } = run;
  if (!isIn(rules.weapons, id)) return message('refusal.unknown');
  const weapon = rules.weapons[id];
  if (!isUnlimited(weapon) && stockOf(kitOf(state, state.focus), id) === 0)
    return message('refusal.noAmmunition', { weapon: message(`weapons.${id}.name`) });
  if (isUnlimited(weapon) && !ask(run, state.focus, 'freeWeapons', true))
    return message('match.refusal.notCarried');
  if (weapon.use !== 'range') return refuseUnlessAiming(run);
  // Otherwise it would be a way to throw a bad roll away.
  if (state.phase.kind === 'aim') return message('refusal.rangeInsteadOfRoll');
  return state.phase.kind === 'roll' ? null : message('refusal.notYourTurn');
}

export function fireWeapon(run: Run, { weapon: id, angle, power, tint }: CommandOf<'fire'>): Objection {
  const { rules, state } = run;
  const objection = refuseWeapon(run, id);
  if (objection) return objection;
  const actor = actorOf(run, state.focus);
  const { battle, seat, kit, tankId } = actor;
  const queued = kit.tints[0] ?? null;
  const mods = modsOf(run, seat, id);
  const weapon = fitted(rules.weapons[id], mods);
  if (tint && tint !== queued && !weapon.choosesTint && !canChooseTint(run))
    return message('refusal.tintFixed');
  if (angle < rules.tuning.angles.min || angle > rules.tuning.angles.max)
    return message('refusal.barrelLimit');

  const worth = currentRoll(run);
  const isTinted = weapon.use !== 'range';
  const charge = {
    ...chargeOf(run, worth),
    tint: isTinted ? (tint ?? queued) : null,
    ...(mods.length > 0 && { mods }),
  };
  const aim = { angle, power };
  raise(actor, 'aimed', { weapon: id, aim, shown: symbolsOf(diceOnTable(state, seat)), worth, charge });
  if (!isUnlimited(weapon)) changeStock(kit, id, -1);
  if (isTinted)
    kit.tints = [
      ...kit.tints.slice(1),
      drawTint(battle.crackCells, ask(run, seat, 'matchChance', 0), state.streams.tints),
    ];
  raise(actor, 'fired', worth);
  madden(actor, worth.tentacles, 'roll');
  madden(actor, weapon.curse, 'curse');

  const firing = { owner: tankId, weapon: id, aim, charge, armour: armourOf(actor) };
  if (!discharge(actor, firing)) proceed(actor);
  return null;
}
