// A tank that has been rammed slides until its shove is spent or something stops it, and falls afterwards.
import { FIELD_WIDTH, TANK } from '@shared/content/field';
import { cellCentre } from '@shared/content/cracks';
import { standingHeight } from '../terrain/terrain';
import { distanceToHull, type Hull } from './battlefield';
import { ruptureCracks } from './crackEffects';
import { exposureOf, type Exposure, type Shot, type Strike } from './shot';
import { isAlive } from './sides';

/** It climbs out of the blast's own crater, but not up a cliff. It sets off a crack within `crackReach` of where it stops. */
const SLIDE = { speed: 6, steepestClimb: 30, crackReach: 40 };

export const isAnchored = (body: Hull): boolean => body.conditions.includes('anchored');

const isSliding = ({ shove }: Exposure): boolean => shove !== 0;

export const isAnyoneSliding = (shot: Shot): boolean => shot.exposures.some(isSliding);

export function knock({ shot, events }: Strike, body: Hull, id: number, shove: number): void {
  if (isAnchored(body) || !isAlive(body)) return;
  exposureOf(shot, id).shove = shove;
  events.push({ type: 'knocked', tank: id, direction: Math.sign(shove) });
}

export function slideBodies(strike: Strike): void {
  const { field, shot } = strike;
  field.bodies.forEach((body, id) => {
    const exposure = exposureOf(shot, id);
    if (exposure.shove === 0) return;
    const step = Math.sign(exposure.shove) * Math.min(SLIDE.speed, Math.abs(exposure.shove));
    const x = body.x + step;
    const y = Math.min(body.y, standingHeight(field.terrain, x));
    const isBlocked =
      x < TANK.halfWidth ||
      x > FIELD_WIDTH - TANK.halfWidth ||
      body.y - y > SLIDE.steepestClimb ||
      field.bodies.some(
        (other) => other !== body && isAlive(other) && Math.abs(other.x - x) < 2 * TANK.halfWidth,
      );
    if (!isBlocked) Object.assign(body, { x, y });
    exposure.shove = isBlocked ? 0 : exposure.shove - step;
    if (exposure.shove !== 0) return;
    const resting = { x: body.x, y: Math.max(body.y, standingHeight(field.terrain, body.x)) };
    ruptureCracks(strike, (cell) => distanceToHull(resting, cellCentre(cell)) <= SLIDE.crackReach);
  });
}
