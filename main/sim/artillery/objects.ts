// What shells and blasts do to the things on the field.
import { passPortal } from '@shared/ballistics';
import { OBJECT_RADIUS, type FieldObject } from '@shared/content/objects';
import { distance, type Point } from '@shared/math';
import { surfaceAt } from '../terrain/terrain';
import type { Battlefield } from './battlefield';
import type { Shell, Strike } from './shot';

/** Between one barrel of a chain and the next. */
const PRIMING_TICKS = 10;

const isGrounded = ({ kind }: FieldObject): boolean =>
  kind === 'barrel' || kind === 'crate' || kind === 'mine';

export function placeObject({ field, events }: Strike, object: FieldObject): void {
  field.objects = [...field.objects, object];
  events.push({ type: 'objectPlaced', object: { ...object } });
}

/** Sets off the barrels and mines that pass the test, and gives the crates to the shot's owner. */
export function disturbObjects(
  { field, shot, events }: Strike,
  isReached: (object: FieldObject) => boolean,
): void {
  const reached = field.objects.filter((object) => isGrounded(object) && isReached(object));
  if (reached.length === 0) return;
  field.objects = field.objects.filter((object) => !reached.includes(object));
  for (const object of reached) {
    const { x, y } = object;
    if (object.kind !== 'crate') {
      const [mine, force] = object.kind === 'mine' ? [object.weapon, object.force] : [null, 1];
      shot.primed.push({ x, y, mine, force, burstsAt: shot.age + PRIMING_TICKS });
    } else if (shot.owner !== null) {
      shot.claimed.push(object.ware);
      events.push({ type: 'crateClaimed', tank: shot.owner, ware: object.ware, at: { x, y } });
    }
  }
}

export function disturbAround(strike: Strike, at: Point, radius: number): void {
  if (strike.field.objects.length > 0)
    disturbObjects(strike, (object) => distance(object, at) <= radius + OBJECT_RADIUS[object.kind]);
}

/** For a shell in the air. Says whether it has run into something solid. */
export function meetObjects({ field, shot, events }: Strike, shell: Shell): boolean {
  const from = { x: shell.x, y: shell.y };
  if (passPortal(shell, field.objects))
    events.push({ type: 'portalPassed', from, to: { x: shell.x, y: shell.y } });
  const touched = field.objects.filter((object) => distance(object, shell) < OBJECT_RADIUS[object.kind]);
  for (const object of touched) {
    if (object.kind !== 'crystal' || !shot.charge.tint || shot.charge.tint === object.tint) continue;
    shot.charge = { ...shot.charge, tint: object.tint };
    events.push({ type: 'shellTinted', tint: object.tint, at: { x: object.x, y: object.y } });
  }
  return touched.some(({ kind }) => kind === 'barrel' || kind === 'crate');
}

/** Once the dirt has landed. What is buried works its way up. */
export function settleObjects(field: Battlefield): void {
  if (field.objects.length > 0)
    field.objects = field.objects.map((object) =>
      isGrounded(object) ? { ...object, y: surfaceAt(field.terrain, object.x) } : object,
    );
}
