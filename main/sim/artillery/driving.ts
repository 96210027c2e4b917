import { DRIVE, FALL, FIELD_WIDTH, TANK } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { Point } from '@shared/math';
import type { Refusal } from '@shared/view';
import { standingHeight } from '../terrain/terrain';
import { tankOf, type Battlefield } from './battlefield';

const CLOSEST_APPROACH = 3 * TANK.halfWidth;

/** Where one step takes a tank, or why it cannot go. */
export function nextStep(field: Battlefield, id: number, direction: number): Point | string {
  const tank = tankOf(field, id);
  const x = tank.x + direction * DRIVE.step;
  if (x < TANK.halfWidth || x > FIELD_WIDTH - TANK.halfWidth) return 'That is the edge of the field.';
  if (field.tanks.some((other) => other !== tank && Math.abs(other.x - x) < CLOSEST_APPROACH))
    return 'Another tank is in the way.';
  const y = standingHeight(field.terrain, x);
  if (tank.y - y > DRIVE.steepestClimb) return 'Too steep to climb.';
  if (y - tank.y > FALL.safeDrop) return 'Too far to drop.';
  return { x, y };
}

export function driveTank(
  field: Battlefield & { tanks: { fuel: number }[] },
  id: number,
  direction: number,
  events: GameEvent[],
): Refusal {
  const tank = tankOf<{ fuel: number }>(field, id);
  if (tank.fuel < DRIVE.step) return 'Out of fuel.';
  const step = nextStep(field, id, direction);
  if (typeof step === 'string') return step;
  Object.assign(tank, step, { fuel: tank.fuel - DRIVE.step });
  events.push({ type: 'drove', tank: id });
  return null;
}
