import { useAim } from '@renderer/game/aim';
import { cues } from '@renderer/game/signals';
import { aimAt, standingFoes } from '@renderer/game/targets';
import { turretPivot, type Aim } from '@shared/ballistics';
import { TINTS, type Tint } from '@shared/content/cracks';
import { MAX_POWER, TANK } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { clamp, distance, type Point } from '@shared/math';
import type { RunView } from '@shared/view';
import { canChooseTint, isAiming, isSelectable, playableView } from './turnState';

export const aimRange = ({ tuning }: RunView, axis: keyof Aim): { min: number; max: number } =>
  axis === 'angle' ? tuning.angles : { min: 0, max: MAX_POWER };

/** How far beyond the muzzle a drag reaches full power. */
const FULL_POWER_DRAG = 400;

export const aimStep = (isFine: boolean): number => (isFine ? 0.1 : 1);

export function setAim(axis: keyof Aim, value: number): void {
  const view = playableView();
  if (!isAiming(view)) return;
  const { min, max } = aimRange(view, axis);
  // Adding 0 turns −0, which would be shown with its sign, into 0.
  const tidy = Math.round(clamp(value, min, max) * 10) / 10 + 0;
  if (tidy === useAim.getState()[axis]) return;
  useAim.setState({ [axis]: tidy });
  cues.emit('aim');
}

export function nudgeAim(axis: keyof Aim, by: number): void {
  setAim(axis, useAim.getState()[axis] + by);
}

/** The turret points at `pointer`, and the power grows with its distance. Neither is limited yet. */
export function aimTowards(tank: Point, pointer: Point): Aim {
  const pivot = turretPivot(tank);
  // Measured from straight up, so that a barrel that dips to the left goes on past 180°.
  const lean = Math.atan2(pivot.x - pointer.x, pivot.y - pointer.y);
  return {
    angle: 90 + (lean * 180) / Math.PI,
    power: ((distance(pivot, pointer) - TANK.barrelLength) / FULL_POWER_DRAG) * MAX_POWER,
  };
}

const neighbour = <T>(ring: readonly T[], current: T | undefined, by: number): T | undefined =>
  ring.at((ring.findIndex((item) => item === current) + by) % ring.length);

export function chooseWeapon(weapon: WeaponId): void {
  const view = playableView();
  useAim.setState({ weapon, ...(view && !canChooseTint(view, weapon) && { tint: null }) });
  cues.emit('select');
}

export function cycleWeapon(by: 1 | -1): void {
  const view = playableView();
  if (!isAiming(view)) return;
  const weapons = view.player.weapons.filter((slot) => isSelectable(view, slot)).map((slot) => slot.weapon);
  const weapon = neighbour(weapons, useAim.getState().weapon, by);
  if (weapon) chooseWeapon(weapon);
}

/** Takes up the aim that is kept for that foe. */
export function chooseTarget(target: number): void {
  const view = playableView();
  if (!isAiming(view)) return;
  useAim.setState({ target, ...aimAt(view, target) });
  cues.emit('select');
}

export function cycleTarget(): void {
  const view = playableView();
  const target = view ? neighbour(standingFoes(view), useAim.getState().target ?? undefined, 1) : undefined;
  if (target !== undefined) chooseTarget(target);
}

function chooseTint(tint: Tint): void {
  const view = playableView();
  if (!view || !canChooseTint(view, useAim.getState().weapon)) return;
  useAim.setState({ tint: tint === view.battle?.tints[0] ? null : tint });
  cues.emit('select');
}

export function cycleTint(): void {
  const tint = neighbour(TINTS, useAim.getState().tint ?? playableView()?.battle?.tints[0], 1);
  if (tint) chooseTint(tint);
}
