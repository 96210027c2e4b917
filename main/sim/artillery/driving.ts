import { FIELD_WIDTH, TANK } from '@shared/content/field';
import type { Tuning } from '@shared/content/tuning';
import type { GameEvent } from '@shared/events';
import type { Point } from '@shared/math';
import { message, type Message, type Objection } from '@shared/messages/message';
import { standingHeight } from '../terrain/terrain';
import { bodyOf, type Battlefield } from './battlefield';
import { isCrowded } from './frames';

/** Between two hulls. */
const CLOSEST_APPROACH = TANK.halfWidth;

type Fuelled = Battlefield & { bodies: { fuel: number }[] };

/** Where one step takes a tank, or why it cannot go. */
export function nextStep(
  { drive, fall }: Tuning,
  field: Battlefield,
  id: number,
  direction: number,
): Point | Message {
  const tank = bodyOf(field, id);
  const x = tank.x + direction * drive.step;
  if (x < TANK.halfWidth || x > FIELD_WIDTH - TANK.halfWidth) return message('refusal.fieldEdge');
  if (isCrowded(field.bodies, tank, x, CLOSEST_APPROACH)) return message('refusal.tankInWay');
  const y = standingHeight(field.terrain, x);
  if (tank.y - y > drive.steepestClimb) return message('refusal.tooSteep');
  if (y - tank.y > fall.safeDrop) return message('refusal.tooFar');
  return { x, y };
}

export const nextFuelledStep = (
  tuning: Tuning,
  field: Fuelled,
  id: number,
  direction: number,
): Point | Message =>
  bodyOf<{ fuel: number }>(field, id).fuel < tuning.drive.step
    ? message('refusal.noFuel')
    : nextStep(tuning, field, id, direction);

export function driveTank(
  tuning: Tuning,
  field: Fuelled,
  id: number,
  direction: number,
  events: GameEvent[],
): Objection {
  const step = nextFuelledStep(tuning, field, id, direction);
  if ('id' in step) return step;
  const tank = bodyOf<{ fuel: number }>(field, id);
  Object.assign(tank, step, { fuel: tank.fuel - tuning.drive.step });
  events.push({ type: 'drove', tank: id });
  return null;
}
