// Free flight. The simulation moves shells with it, and the renderer draws the aiming arc with it.
import { FULL_POWER_SPEED, GRAVITY, MAX_POWER, TANK, WIND_PER_POINT } from './content/field';
import { WEAPONS, type WeaponId } from './content/weapons';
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
export function aimingArc(tank: Point, aim: Aim, weapon: WeaponId, wind: number, ticks: number): Point[] {
  const { behaviour, windage } = WEAPONS[weapon];
  const isStraight = behaviour.kind === 'beam';
  const motion = launch(tank, aim);
  return Array.from({ length: ticks + 1 }, () => {
    const point = { x: motion.x, y: motion.y };
    if (!isStraight) accelerate(motion, wind * windage);
    motion.x += motion.vx;
    motion.y += motion.vy;
    return point;
  });
}
