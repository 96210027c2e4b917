// Bodies that are no ordinary tanks: where each comes to rest, and whose way it is in.
import { FOOTING, sizeOf, TANK, type Framed } from '@shared/content/field';
import { standingHeight, type Terrain } from '../terrain/terrain';
import type { Hull } from './battlefield';
import type { Strike } from './shot';
import { isAlive } from './sides';

type Ground = Pick<Terrain, 'surface'>;

export const isAloft = ({ frame }: Framed): boolean =>
  frame?.stance === 'hovering' || frame?.stance === 'mounted';

/** The y at which it would stand at `x`. A wide hull bridges a crater that a tank would drop into. */
export const footingOf = (ground: Ground, body: Framed, x = body.x): number =>
  standingHeight(ground, x, FOOTING + Math.max(0, Math.floor((sizeOf(body).halfWidth - TANK.halfWidth) / 2)));

/** A buried body stays where it is, and a wreck no longer hovers. */
export function restingHeight(ground: Ground, bodies: readonly Hull[], body: Hull): number {
  const stance = body.frame?.stance;
  const carrier = stance === 'mounted' && body.master !== undefined && bodies[body.master];
  if (carrier) return body.y + (restingHeight(ground, bodies, carrier) - carrier.y);
  return stance === 'hovering' && isAlive(body) ? body.y : Math.max(body.y, footingOf(ground, body));
}

/** Whether a body that came to `x` would be within `gap` of another that is on the ground. */
export const isCrowded = (bodies: readonly Hull[], body: Framed, x: number, gap: number): boolean =>
  bodies.some(
    (other) =>
      other !== body &&
      isAlive(other) &&
      !isAloft(other) &&
      Math.abs(other.x - x) < sizeOf(body).halfWidth + sizeOf(other).halfWidth + gap,
  );

/** Its own team's shells pass through a framed body, or no turret could fire across its own deck. */
export const stopsShells = ({ field, shot }: Strike, body: Hull): boolean =>
  isAlive(body) && !(body.frame && shot.owner !== null && field.bodies[shot.owner]?.team === body.team);
