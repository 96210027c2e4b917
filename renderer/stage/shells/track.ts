import { FIELD_WIDTH } from '@shared/content/field';
import { lerp, type Point } from '@shared/math';

export interface Fix extends Point {
  tick: number;
}

export const isWrap = (from: Point, to: Point): boolean => Math.abs(to.x - from.x) > FIELD_WIDTH / 2;

/** Where a shell was at a fractional tick, held at the ends of its track. It never sweeps the field when it wraps. */
export function positionAt(track: readonly [Fix, ...Fix[]], tick: number): Point {
  const index = track.findLastIndex((fix) => fix.tick <= tick);
  const from = track[index] ?? track[0];
  const to = track[index + 1];
  if (!to || to === from || isWrap(from, to)) return from;
  const share = (tick - from.tick) / (to.tick - from.tick);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
