// A mod changes a weapon's parts before it is fired, so a shot knows nothing of mods.
import { MOD_FIGURES, MOD_IDS, type ModId } from '@shared/content/descent/mods';
import { isUnlimited, type Weapon } from '@shared/content/weapons';
import type { Flight, Ground } from '@shared/content/weapons/parts';
import { message, type Objection } from '@shared/messages/message';

interface Mod {
  fit: (weapon: Weapon) => Weapon;
  misfit?: (weapon: Weapon) => Objection;
}

const scaled = ({ scaling, ...weapon }: Weapon, force: number): Weapon => ({
  ...weapon,
  damage: weapon.damage * force,
  scaling: scaling && { ...scaling, damage: scaling.damage * force },
});

const alsoFlying = (weapon: Weapon, flight: Flight): Weapon => ({
  ...weapon,
  fins: [...weapon.fins, flight],
});
const firstMeeting = (weapon: Weapon, ground: Ground): Weapon => ({
  ...weapon,
  legs: [...weapon.legs, ground],
});

const noShell = ({ flight }: Weapon): Objection =>
  flight.kind === 'beam' ? message('misfits.noShell') : null;
const noDamage = ({ damage }: Weapon): Objection => (damage === 0 ? message('misfits.noDamage') : null);
const already = (does: boolean): Objection => (does ? message('misfits.already') : null);

const { splitter, skipper, drill, gyro, piston, hex } = MOD_FIGURES;

const MODS: Record<ModId, Mod> = {
  splitter: {
    fit: (weapon) => ({
      ...scaled(
        alsoFlying(weapon, { kind: 'split', warheads: splitter.warheads, spread: splitter.spread }),
        splitter.force,
      ),
      blasts: weapon.blasts * splitter.warheads,
    }),
    misfit: (weapon) => noShell(weapon) ?? already(['split', 'gamble', 'fan'].includes(weapon.flight.kind)),
  },
  skipper: {
    fit: (weapon) => scaled(firstMeeting(weapon, { kind: 'skip', spring: skipper.spring }), skipper.force),
    misfit: noShell,
  },
  drill: {
    fit: (weapon) => firstMeeting(weapon, { kind: 'burrow', ...drill }),
    misfit: (weapon) => noShell(weapon) ?? already(weapon.ground.kind === 'burrow'),
  },
  'ball-bearing': {
    fit: (weapon) => firstMeeting(weapon, { kind: 'roll', ...MOD_FIGURES['ball-bearing'] }),
    misfit: (weapon) => noShell(weapon) ?? already(weapon.ground.kind === 'roll'),
  },
  'homing-fin': {
    fit: (weapon) => alsoFlying(weapon, { kind: 'seek', ...MOD_FIGURES['homing-fin'] }),
    misfit: (weapon) => noShell(weapon) ?? already(weapon.flight.kind === 'seek'),
  },
  gyro: {
    fit: (weapon) => ({ ...scaled(weapon, gyro.force), windage: 0 }),
    misfit: (weapon) => noShell(weapon) ?? already(weapon.windage === 0),
  },
  'twin-barrel': {
    fit: (weapon) => ({ ...scaled(weapon, MOD_FIGURES['twin-barrel'].force), copies: 2 * weapon.copies }),
  },
  prism: { fit: (weapon) => ({ ...scaled(weapon, MOD_FIGURES.prism.force), choosesTint: true }) },
  'fault-spike': {
    fit: (weapon) => ({ ...weapon, plants: weapon.plants + MOD_FIGURES['fault-spike'].cells }),
  },
  piston: {
    fit: (weapon) => ({ ...scaled(weapon, piston.force), knock: piston.distance }),
    misfit: (weapon) =>
      noShell(weapon) ??
      already(weapon.payload.kind === 'ram') ??
      (weapon.damage === 0 || weapon.payload.kind === 'landslide' ? message('misfits.noBlast') : null),
  },
  hex: {
    fit: (weapon) => ({ ...scaled(weapon, hex.force), curse: weapon.curse + hex.madness }),
    misfit: noDamage,
  },
  // The shot itself is the same.
  magazine: {
    fit: (weapon) => weapon,
    misfit: (weapon) => (isUnlimited(weapon) ? message('misfits.unlimited') : null),
  },
};

export const misfitOf = (weapon: Weapon, mod: ModId): Objection => MODS[mod].misfit?.(weapon) ?? null;

/** They apply in one order, whatever their sockets. One that does not fit does nothing. */
export const fitted = (weapon: Weapon, mods: readonly ModId[] = []): Weapon =>
  mods.length === 0
    ? weapon
    : MOD_IDS.filter((mod) => mods.includes(mod) && !misfitOf(weapon, mod)).reduce(
        (built, mod) => MODS[mod].fit(built),
        weapon,
      );
