// What a seat's build makes of its weapons and dice. A seat with no rig has the plain ones.
import { MOD_FIGURES, type ModId } from '@shared/content/descent/mods';
import { RACK_WEAPONS } from '@shared/content/descent/tuning';
import { DICE, type Die, type DieFace, type DieKind } from '@shared/content/madness';
import { isUnlimited, type WeaponId } from '@shared/content/weapons';
import type { Mount } from '@shared/descentRun';
import type { HeldDie } from '../madness/dice';
import { ask } from './effect';
import { seatOf, type Actor, type Ruled } from './play';
import type { Kit } from './seat';
import type { RunState } from './state';

export const mountOf = (kit: Kit | null, weapon: WeaponId): Mount | undefined =>
  kit?.rig?.rack.find((mount) => mount.weapon === weapon);

/** Those in its sockets, and any that effects lend it. */
export const modsOf = (run: Ruled, seat: number, weapon: WeaponId): readonly ModId[] =>
  ask(run, seat, 'mods', { weapon, mods: mountOf(seatOf(run.state, seat).kit, weapon)?.mods ?? [] }).mods;

/** What it is reloaded with for each fight; null when unlimited. */
export function shotsOf(run: Ruled, seat: number, weapon: WeaponId): number | null {
  if (isUnlimited(run.rules.weapons[weapon])) return null;
  const spare = modsOf(run, seat, weapon).includes('magazine') ? MOD_FIGURES.magazine.shots : 0;
  return ask(run, seat, 'shots', (RACK_WEAPONS[weapon]?.shots ?? 1) + spare);
}

export function reload(actor: Actor): void {
  const { seat, kit } = actor;
  for (const { weapon } of kit.rig?.rack ?? []) {
    const shots = shotsOf(actor, seat, weapon);
    if (shots !== null) kit.stock[weapon] = shots;
  }
}

/** `place` counts the dice of that kind, from 0. */
const facesOf = (kit: Kit, kind: DieKind, place: number): readonly DieFace[] =>
  kit.rig?.faces[kind][place] ?? DICE[kind];

export const heldDice = (kit: Kit, kind: DieKind, count: number): HeldDie[] =>
  Array.from({ length: count }, (_, place) => ({ kind, faces: facesOf(kit, kind, place) }));

/** The die that lies at `index` on the table. */
export function heldAs(kit: Kit, dice: readonly Die[], index: number): HeldDie {
  const kind = dice[index]?.kind ?? 'black';
  return { kind, faces: facesOf(kit, kind, dice.slice(0, index).filter((die) => die.kind === kind).length) };
}

/** Those that the seat has rolled for the shot that it is about to fire; otherwise none. */
export function diceOnTable({ phase, seats }: RunState, seat: number | null): readonly Die[] {
  if (phase.kind === 'aim' && phase.seat === seat) return phase.dice;
  const pilot = seat === null ? undefined : seats[seat]?.pilot;
  return (pilot?.kind === 'enemy' ? pilot.dice : undefined) ?? [];
}
