import { FIELD_WIDTH, FOOTING, TANK } from '@shared/content/field';
import { clamp, minBy, type Point } from '@shared/math';

const STEEPEST_TILT = 0.6;
const WHEELBASE = TANK.halfWidth * 0.7;
/** The middle comes first, so that it wins a tie. */
const FOOTHOLDS = [0, ...Array.from({ length: 2 * FOOTING + 1 }, (_, index) => index - FOOTING)];

/** The lean of a tank that stands here: none while it is in the air or under the ground. */
export function tiltOn(surface: readonly number[], { x, y }: Point): number {
  const groundAt = (offset: number): number =>
    surface[clamp(Math.round(x + offset), 0, FIELD_WIDTH - 1)] ?? y;
  const foot = minBy(FOOTHOLDS, groundAt) ?? 0;
  if (Math.abs(groundAt(foot) - y) > TANK.height) return 0;

  // The gentler side decides, so that a tank on a brink stays on its ledge instead of tipping into the drop.
  const left = groundAt(foot) - groundAt(foot - WHEELBASE);
  const right = groundAt(foot + WHEELBASE) - groundAt(foot);
  const drop = clamp(0, Math.min(left, right), Math.max(left, right));
  return clamp(Math.atan2(drop, WHEELBASE), -STEEPEST_TILT, STEEPEST_TILT);
}
