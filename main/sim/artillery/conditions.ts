import type { Condition } from '@shared/content/conditions';
import type { GameEvent } from '@shared/events';
import { bodyOf, type Battlefield } from './battlefield';

/** Says whether that changed anything. */
export function setCondition(
  field: Battlefield,
  id: number,
  condition: Condition,
  on: boolean,
  events: GameEvent[],
): boolean {
  const body = bodyOf(field, id);
  if (body.conditions.includes(condition) === on) return false;
  body.conditions = on
    ? [...body.conditions, condition]
    : body.conditions.filter((each) => each !== condition);
  events.push({ type: 'conditionChanged', tank: id, condition, on });
  return true;
}
