// Swept tests: each looks at the whole of a step, so no speed carries a shell through anything.
// They answer with the share of the step that is travelled before contact, or Infinity.
import { sizeOf, SKYLINE, type Framed } from '@shared/content/field';
import type { Point } from '@shared/math';
import { columnAt, NO_SLABS, surfaceAt, type Terrain } from '../terrain/terrain';

/** The first share within [enter, leave] at which `from + delta × share` lies in [low, high]. */
function firstOverlap(
  from: number,
  delta: number,
  low: number,
  high: number,
  enter: number,
  leave: number,
): number {
  if (delta === 0) return from >= low && from <= high ? enter : Infinity;
  const [a, b] = [(low - from) / delta, (high - from) / delta];
  const first = Math.max(enter, Math.min(a, b));
  return first <= Math.min(leave, Math.max(a, b)) ? first : Infinity;
}

export function sweepHull(tank: Framed, from: Point, dx: number, dy: number, margin = 0): number {
  const { halfWidth, height } = sizeOf(tank);
  const reach = halfWidth + margin;
  if (Math.abs(from.x - tank.x) > reach + Math.abs(dx) + 1) return Infinity;
  const enter = firstOverlap(from.x, dx, tank.x - reach, tank.x + reach, 0, 1);
  if (enter === Infinity) return Infinity;
  const leave = dx === 0 ? 1 : Math.min(1, (tank.x + Math.sign(dx) * reach - from.x) / dx);
  return firstOverlap(from.y, dy, tank.y - height - margin, tank.y + margin, enter, leave);
}

/** Most steps are through open air, and this says so cheaply. */
function isOverAll({ surface, slabs }: Terrain, from: number, to: number, y: number): boolean {
  if (y < SKYLINE) return true;
  const mayHang = slabs !== NO_SLABS;
  for (let x = from; x <= to; x++) if (y >= (surface[x] ?? 0) || (mayHang && slabs[x])) return false;
  return true;
}

export function sweepGround(terrain: Terrain, from: Point, dx: number, dy: number): number {
  const first = columnAt(from.x);
  const last = columnAt(from.x + dx);
  if (isOverAll(terrain, Math.min(first, last), Math.max(first, last), Math.max(from.y, from.y + dy)))
    return Infinity;
  const direction = dx < 0 ? -1 : 1;
  let enter = 0;
  for (let x = first; ; x += direction) {
    const leave = x === last ? 1 : ((direction > 0 ? x + 1 : x) - from.x) / dx;
    const surface = surfaceAt(terrain, x);
    let contact = Infinity;
    if (from.y + dy * enter >= surface) contact = enter;
    else if (from.y + dy * leave >= surface) contact = (surface - from.y) / dy;
    const slabs = terrain.slabs[x];
    if (slabs)
      for (const { top, bottom } of slabs)
        contact = Math.min(contact, firstOverlap(from.y, dy, top, bottom, enter, leave));
    if (contact !== Infinity || x === last) return contact;
    enter = leave;
  }
}
