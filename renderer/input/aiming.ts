import { useAim } from '@renderer/game/aim';
import { cues } from '@renderer/game/signals';
import { turretPivot, type Aim } from '@shared/ballistics';
import { TINTS, type Tint } from '@shared/content/cracks';
import { MAX_ANGLE, MAX_POWER, TANK } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { clamp, distance, type Point } from '@shared/math';
import { isAiming, isSelectable, playableView } from './turnState';

export const AIM_LIMITS: Aim = { angle: MAX_ANGLE, power: MAX_POWER };
/** How far beyond the muzzle a drag reaches full power. */
const FULL_POWER_DRAG = 400;

export const aimStep = (isFine: boolean): number => (isFine ? 0.1 : 1);

export function setAim(axis: keyof Aim, value: number): void {
  const tidy = Math.round(clamp(value, 0, AIM_LIMITS[axis]) * 10) / 10;
  if (!isAiming(playableView()) || tidy === useAim.getState()[axis]) return;
  useAim.setState({ [axis]: tidy });
  cues.emit('aim');
}

export function nudgeAim(axis: keyof Aim, by: number): void {
  setAim(axis, useAim.getState()[axis] + by);
}

/** The turret points at `pointer`, and the power grows with its distance. Neither is limited yet. */
export function aimTowards(tank: Point, pointer: Point): Aim {
  const pivot = turretPivot(tank);
  const rise = Math.max(0, pivot.y - pointer.y);
  return {
    angle: (Math.atan2(rise, pointer.x - pivot.x) * 180) / Math.PI,
    power: ((distance(pivot, pointer) - TANK.barrelLength) / FULL_POWER_DRAG) * MAX_POWER,
  };
}

const neighbour = <T>(ring: readonly T[], current: T | undefined, by: number): T | undefined =>
  ring.at((ring.findIndex((item) => item === current) + by) % ring.length);

export function chooseWeapon(weapon: WeaponId): void {
  useAim.setState({ weapon });
  cues.emit('select');
}

export function cycleWeapon(by: 1 | -1): void {
  const view = playableView();
  if (!isAiming(view)) return;
  const weapons = view.player.weapons.filter((slot) => isSelectable(view, slot)).map((slot) => slot.weapon);
  const weapon = neighbour(weapons, useAim.getState().weapon, by);
  if (weapon) chooseWeapon(weapon);
}

function chooseTint(tint: Tint): void {
  const view = playableView();
  if (view?.phase.kind !== 'aim' || !view.phase.canChooseTint) return;
  useAim.setState({ tint: tint === view.battle?.tints[0] ? null : tint });
  cues.emit('select');
}

export function cycleTint(): void {
  const tint = neighbour(TINTS, useAim.getState().tint ?? playableView()?.battle?.tints[0], 1);
  if (tint) chooseTint(tint);
}
