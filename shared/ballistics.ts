// Free flight. The simulation moves shells with it, and the renderer draws the aiming arc with it.
import { FULL_POWER_SPEED, GRAVITY, MAX_POWER, TANK, WIND_PER_POINT } from './content/field';
import { cosDegrees, sinDegrees, type Point } from './math';

/** Angle 0 points right, 90 up and 180 left. */
export interface Aim {
  angle: number;
  power: number;
}

export interface Motion extends Point {
  vx: number;
  vy: number;
}

export interface Ballistics {
  /** The share of the wind that it feels. */
  windage: number;
  /** It feels neither wind nor gravity. */
  straight: boolean;
}

export const turretPivot = (tank: Point): Point => ({ x: tank.x, y: tank.y - TANK.pivotHeight });

/** A shell as it leaves the muzzle. */
export function launch(tank: Point, { angle, power }: Aim): Motion {
  const pivot = turretPivot(tank);
  const [across, down] = [cosDegrees(angle), -sinDegrees(angle)];
  const speed = (power / MAX_POWER) * FULL_POWER_SPEED;
  return {
    x: pivot.x + across * TANK.barrelLength,
    y: pivot.y + down * TANK.barrelLength,
    vx: across * speed,
    vy: down * speed,
  };
}

/** One tick of gravity and wind. Positive wind blows to the right. */
export function accelerate(motion: Motion, wind: number): void {
  motion.vx += wind * WIND_PER_POINT;
  motion.vy += GRAVITY;
}

/** The first `ticks` of a flight, a point a tick, with no regard for what is in the way. */
export function aimingArc(
  tank: Point,
  aim: Aim,
  { windage, straight }: Ballistics,
  wind: number,
  ticks: number,
): Point[] {
  const motion = launch(tank, aim);
  return Array.from({ length: ticks + 1 }, () => {
    const point = { x: motion.x, y: motion.y };
    if (!straight) accelerate(motion, wind * windage);
    motion.x += motion.vx;
    motion.y += motion.vy;
    return point;
  });
}
