import { aimingArc, launch, type Aim, type Ballistics, type Sky } from '@shared/ballistics';
import {
  FIELD_WIDTH,
  FULL_POWER_SPEED,
  GRAVITY,
  MAX_ANGLE,
  MAX_POWER,
  WIND_PER_POINT,
} from '@shared/content/field';
import { cosDegrees, distance, minBy, sinDegrees, type Point } from '@shared/math';

/** The turret angle that raises the barrel by `elevation` towards the target. */
export const angleTowards = (tank: Point, target: Point, elevation: number): number =>
  target.x >= tank.x ? elevation : MAX_ANGLE - elevation;

/**
 * The power that carries a free flight through the target; null when no speed would. It may exceed full power.
 * After n ticks a shell has gone `speed × n` along the barrel and `n(n + 1) / 2` times gravity and wind,
 * which makes two linear equations in those two amounts.
 */
export function solvePower(
  tank: Point,
  angle: number,
  target: Point,
  wind: number,
  gravity = GRAVITY,
): number | null {
  const muzzle = launch(tank, { angle, power: 0 });
  const [dx, dy] = [target.x - muzzle.x, target.y - muzzle.y];
  const [across, down, drift] = [cosDegrees(angle), -sinDegrees(angle), wind * WIND_PER_POINT];
  const determinant = across * gravity - down * drift;
  if (determinant === 0) return null;
  const alongBarrel = (dx * gravity - drift * dy) / determinant;
  const accelerated = (across * dy - down * dx) / determinant;
  if (alongBarrel <= 0 || accelerated <= 0) return null;
  const ticks = (Math.sqrt(1 + 8 * accelerated) - 1) / 2;
  return ((alongBarrel / ticks) * MAX_POWER) / FULL_POWER_SPEED;
}

export const PLAIN_SHELL: Ballistics = { windage: 1, straight: false, returnPull: 0 };

const SEARCH = { strides: [6, 1.5, 0.4], stepsEachWay: 4, ticks: 400 };

/** How near a flight comes to the target on its way down. */
function missBy(tank: Point, aim: Aim, target: Point, ballistics: Ballistics, sky: Sky): number {
  const floor = Math.max(tank.y, target.y);
  const arc = aimingArc(tank, aim, ballistics, sky, SEARCH.ticks, ({ y }) => y > floor);
  let nearest = Infinity;
  arc.forEach((to, index) => {
    const from = arc[index - 1];
    if (!from || to.y <= from.y) return;
    const share = Math.max(0, Math.min(1, (target.y - from.y) / (to.y - from.y)));
    nearest = Math.min(
      nearest,
      distance({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, target),
    );
  });
  return nearest;
}

/** The power, near to the guess's, that comes nearest to the target. */
function refine(tank: Point, guess: Aim, target: Point, ballistics: Ballistics, sky: Sky): Aim {
  const { angle } = guess;
  let { power } = guess;
  for (const stride of SEARCH.strides) {
    const around = Array.from(
      { length: 2 * SEARCH.stepsEachWay + 1 },
      (_, step) => power + (step - SEARCH.stepsEachWay) * stride,
    );
    const allowed = around.filter((each) => each > 0 && each <= MAX_POWER);
    power = minBy(allowed, (each) => missBy(tank, { angle, power: each }, target, ballistics, sky)) ?? power;
  }
  return { angle, power };
}

/** The aim at this elevation that comes nearest to the target. Where more than wind and gravity bend the flight, it is searched for. */
export function solveAim(
  tank: Point,
  target: Point,
  elevation: number,
  ballistics: Ballistics,
  sky: Sky,
): Aim {
  const angle = angleTowards(tank, target, elevation);
  const power = Math.min(
    MAX_POWER,
    solvePower(tank, angle, target, sky.wind * ballistics.windage, sky.gravity) ?? MAX_POWER,
  );
  const isBent =
    ballistics.returnPull > 0 ||
    sky.walls.roof !== undefined ||
    sky.objects.some(({ kind }) => kind === 'well' || kind === 'portal');
  if (!isBent || missBy(tank, { angle, power }, target, ballistics, sky) < 1) return { angle, power };
  return refine(tank, { angle, power }, target, ballistics, sky);
}

/** The aim of a plain shell that comes to the target by way of an edge. Null where none is in range. */
export function solveBank(tank: Point, target: Point, elevation: number, sky: Sky): Aim | null {
  const { kind } = sky.walls.edge;
  if (kind !== 'rebound' && kind !== 'wrap') return null;
  const { x, y } = target;
  const images = kind === 'wrap' ? [x - FIELD_WIDTH, x + FIELD_WIDTH] : [-x, 2 * FIELD_WIDTH - x];
  const image = { x: minBy(images, (each) => Math.abs(each - tank.x)) ?? x, y };
  const angle = angleTowards(tank, image, elevation);
  const power = solvePower(tank, angle, image, sky.wind) ?? Infinity;
  return power > MAX_POWER ? null : refine(tank, { angle, power }, target, PLAIN_SHELL, sky);
}
