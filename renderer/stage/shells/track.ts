import { FIELD_WIDTH } from '@shared/content/field';
import { OBJECT_RADIUS, type FieldObject } from '@shared/content/objects';
import { distance, lerp, type Point } from '@shared/math';

export interface Fix extends Point {
  tick: number;
}

export const isWrap = (from: Point, to: Point): boolean => Math.abs(to.x - from.x) > FIELD_WIDTH / 2;

/** Between two points of a path, the way through a portal is shorter than the way across. */
export const isThroughPortal = (from: Point, to: Point, objects: readonly FieldObject[]): boolean =>
  objects.some(
    (portal) =>
      portal.kind === 'portal' &&
      distance(from, portal) + distance(portal.to, to) - OBJECT_RADIUS.portal * 2 < distance(from, to),
  );

/** Where a shell was at a fractional tick, held at the ends of its track. It never sweeps the field when it wraps. */
export function positionAt(track: readonly [Fix, ...Fix[]], tick: number): Point {
  const index = track.findLastIndex((fix) => fix.tick <= tick);
  const from = track[index] ?? track[0];
  const to = track[index + 1];
  if (!to || to === from || isWrap(from, to)) return from;
  const share = (tick - from.tick) / (to.tick - from.tick);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
