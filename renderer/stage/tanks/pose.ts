import { TANK } from '@shared/content/field';
import type { Point } from '@shared/math';
import type { Brush } from '../paint/brush';
import { BARREL, CREST, HULL, LIVERIES, treadsAt, type Livery } from './art';
import { isCrested } from './enemies';

/** `x` and `y` are the middle of the underside. */
export interface Pose extends Point {
  tilt: number;
  /** Of the barrel, in the rules' degrees. */
  angle: number;
  /** From 1, just fired, to 0. */
  recoil: number;
}

const RECOIL_REACH = 9;

export const facingOf = ({ angle }: Pose): number => (angle > 90 ? -1 : 1);

/** Returns where and at what lean it drew the hull, for whatever is drawn over it. */
export function drawTank(
  brush: Brush,
  pose: Pose,
  livery: Livery,
  alpha = 1,
  size = 1,
): { at: Point; tilt: number } {
  const heading = (-pose.angle * Math.PI) / 180;
  const kick = { x: -Math.cos(heading) * pose.recoil * size, y: -Math.sin(heading) * pose.recoil * size };
  const pivot = { x: pose.x, y: pose.y - (TANK.pivotHeight + 1) * size };
  const at = { x: pivot.x + kick.x * 3, y: pivot.y + kick.y * 1.5 };
  const tilt = pose.tilt + (kick.x / size) * 0.09;
  const breech = { x: at.x + kick.x * RECOIL_REACH, y: at.y + kick.y * RECOIL_REACH };
  if (livery !== 'wreck')
    brush.glow(LIVERIES[livery].light, { x: pose.x, y: pose.y - 8 * size }, 80 * size, alpha * 0.7, 0.6);
  if (isCrested(livery)) brush.stamp(CREST, livery, at, alpha, tilt, facingOf(pose) * size, size);
  brush.stamp(BARREL, livery, breech, alpha, heading, size);
  brush.stamp(treadsAt(pose.x), livery, pivot, alpha, pose.tilt, size);
  brush.stamp(HULL, livery, at, alpha, tilt, size);
  return { at, tilt };
}
