// A tank that has been rammed slides until its shove is spent or something stops it, and falls afterwards.
import { FIELD_WIDTH, sizeOf } from '@shared/content/field';
import { cellCentre } from '@shared/content/cracks';
import { distanceToHull, type Hull } from './battlefield';
import { ruptureCracks } from './crackEffects';
import { footingOf, isCrowded } from './frames';
import { exposureOf, type Exposure, type Shot, type Strike } from './shot';
import { isAlive } from './sides';

/** It climbs out of the blast's own crater, but not up a cliff. It sets off a crack within `crackReach` of where it stops. */
const SLIDE = { speed: 6, steepestClimb: 30, crackReach: 40 };

export const isAnchored = (body: Hull): boolean => body.conditions.includes('anchored');

export const isImmovable = (body: Hull): boolean =>
  isAnchored(body) || (body.frame?.stance ?? 'standing') !== 'standing';

const isSliding = ({ shove }: Exposure): boolean => shove !== 0;

export const isAnyoneSliding = (shot: Shot): boolean => shot.exposures.some(isSliding);

export function knock({ shot, events }: Strike, body: Hull, id: number, shove: number): void {
  if (isImmovable(body) || !isAlive(body)) return;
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
    const y = Math.min(body.y, footingOf(field.terrain, body, x));
    const { halfWidth } = sizeOf(body);
    const isBlocked =
      x < halfWidth ||
      x > FIELD_WIDTH - halfWidth ||
      body.y - y > SLIDE.steepestClimb ||
      isCrowded(field.bodies, body, x, 0);
    if (!isBlocked) Object.assign(body, { x, y });
    exposure.shove = isBlocked ? 0 : exposure.shove - step;
    if (exposure.shove !== 0) return;
    const resting = { ...body, y: Math.max(body.y, footingOf(field.terrain, body)) };
    ruptureCracks(strike, (cell) => distanceToHull(resting, cellCentre(cell)) <= SLIDE.crackReach);
  });
}
