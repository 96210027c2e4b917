import { aimingArc, type Aim, type Ballistics } from '@shared/ballistics';
import type { Point } from '@shared/math';
import type { BattleView, RunView } from '@shared/view';
import type { AimInProgress } from './aim';

export const isBuried = ({ x, y }: Point, { terrain }: BattleView): boolean =>
  y > (terrain.surface[Math.floor(x)] ?? Infinity);

/** Up to `ticks` of the rules' own flight. Shown whole, it ends where it meets the ground. */
export function shownArc(
  battle: BattleView,
  tank: Point,
  aim: Aim,
  shell: Ballistics,
  ticks: number,
): Point[] {
  const arc = aimingArc(tank, aim, shell, battle, ticks);
  if (shell.straight || arc.length > ticks) return arc;
  const landing = arc.findIndex((point) => isBuried(point, battle));
  return landing > 0 ? arc.slice(0, landing + 1) : arc;
}

/** Where the aiming arc ends, in field units. */
export function crosshairOf({ battle, player }: RunView, aim: AimInProgress): Point | undefined {
  const tank = battle?.tanks[player.tank];
  const slot = player.weapons.find(({ weapon }) => weapon === aim.weapon);
  return tank && slot && shownArc(battle, tank, aim, slot.figures, player.arcTicks).at(-1);
}
