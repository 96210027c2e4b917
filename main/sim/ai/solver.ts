import { launch } from '@shared/ballistics';
import { FULL_POWER_SPEED, GRAVITY, MAX_ANGLE, MAX_POWER, WIND_PER_POINT } from '@shared/content/field';
import { cosDegrees, sinDegrees, type Point } from '@shared/math';

/** The turret angle that raises the barrel by `elevation` towards the target. */
export const angleTowards = (tank: Point, target: Point, elevation: number): number =>
  target.x >= tank.x ? elevation : MAX_ANGLE - elevation;

/**
 * The power that carries a free flight through the target; null when no speed would. It may exceed full power.
 * After n ticks a shell has gone `speed × n` along the barrel and `n(n + 1) / 2` times gravity and wind,
 * which makes two linear equations in those two amounts.
 */
export function solvePower(tank: Point, angle: number, target: Point, wind: number): number | null {
  const muzzle = launch(tank, { angle, power: 0 });
  const [dx, dy] = [target.x - muzzle.x, target.y - muzzle.y];
  const [across, down, drift] = [cosDegrees(angle), -sinDegrees(angle), wind * WIND_PER_POINT];
  const determinant = across * GRAVITY - down * drift;
  if (determinant === 0) return null;
  const alongBarrel = (dx * GRAVITY - drift * dy) / determinant;
  const accelerated = (across * dy - down * dx) / determinant;
  if (alongBarrel <= 0 || accelerated <= 0) return null;
  const ticks = (Math.sqrt(1 + 8 * accelerated) - 1) / 2;
  return ((alongBarrel / ticks) * MAX_POWER) / FULL_POWER_SPEED;
}
