import { aimingArc, type Aim, type Ballistics } from '@shared/ballistics';
import { WALLS } from '@shared/content/field';
import type { Point } from '@shared/math';
import type { BattleView, RunView } from '@shared/view';

export const isBuried = ({ x, y }: Point, { terrain }: BattleView): boolean =>
  y > (terrain.surface[Math.floor(x)] ?? Infinity);

/** The rules' own flight, as far as the player may see it. Shown whole, it ends where it meets the ground. */
export function shownArc(
  view: RunView,
  battle: BattleView,
  tank: Point,
  aim: Aim,
  shell: Ballistics,
): Point[] {
  const { arcTicks } = view.player;
  const arc = aimingArc(tank, aim, shell, { ...battle, walls: WALLS[view.round.walls] }, arcTicks);
  if (shell.straight || arc.length > arcTicks) return arc;
  const landing = arc.findIndex((point) => isBuried(point, battle));
  return landing > 0 ? arc.slice(0, landing + 1) : arc;
}
