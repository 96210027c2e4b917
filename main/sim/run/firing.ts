import type { CommandOf } from '@shared/commands';
import { isUnlimited, type WeaponId } from '@shared/content/weapons';
import { message, type Objection } from '@shared/messages/message';
import { fitted } from '../artillery/mods';
import { drawTint } from '../cracks/tints';
import { symbolsOf } from '../madness/dice';
import { armourOf } from '../model/armour';
import { discharge, payForShot } from '../model/discharge';
import { ask } from '../model/effect';
import { actorOf, kitOf, type Ruled, type Run } from '../model/play';
import { diceOnTable, modsOf } from '../model/rig';
import { isIn } from '../model/ruleset';
import { changeStock, stockOf } from '../model/seat';
import { chargeOf } from '../model/worth';
import { proceed } from './agenda';
import { currentRoll } from './rolling';

export function refuseUnlessAiming({ state: { phase } }: Ruled): Objection {
  if (phase.kind === 'aim') return null;
  return message(phase.kind === 'roll' ? 'refusal.rollFirst' : 'refusal.notYourTurn');
}

export const canChooseTint = (run: Ruled): boolean =>
  currentRoll(run).elders > 0 || run.state.battle?.bouts[run.state.focus]?.turn.tintSwitched === true;

/** Those that it has a shot of, in table order. */
export function heldWeapons(run: Ruled, seat: number): WeaponId[] {
  const { rules, state } = run;
  const hasFree = ask(run, seat, 'freeWeapons', true);
  const kit = kitOf(state, seat);
  return (Object.keys(rules.weapons) as WeaponId[]).filter((id) =>
    isUnlimited(rules.weapons[id]) ? hasFree : stockOf(kit, id) > 0,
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
  if (weapon.use !== 'range' || !ask(run, state.focus, 'rollsDice', true)) return refuseUnlessAiming(run);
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
  if (!isUnlimited(weapon)) changeStock(kit, id, -1);
  if (isTinted)
    kit.tints = [
      ...kit.tints.slice(1),
      drawTint(battle.crackCells, ask(run, seat, 'matchChance', 0), state.streams.tints),
    ];
  payForShot(actor, { weapon: id, aim, shown: symbolsOf(diceOnTable(state, seat)), worth, charge });

  const firing = { owner: tankId, weapon: id, aim, charge, armour: armourOf(actor) };
  if (!discharge(actor, firing)) proceed(actor);
  return null;
}
