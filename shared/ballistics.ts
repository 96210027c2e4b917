// Free flight. The simulation moves shells with it, and the renderer draws the aiming arc with it.
import {
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FULL_POWER_SPEED,
  GRAVITY,
  MAX_POWER,
  sizeOf,
  TANK,
  WIND_PER_POINT,
  type Framed,
  type Walls,
} from './content/field';
import { OBJECT_RADIUS, WELL, type FieldObject } from './content/objects';
import { cosDegrees, distance, length, sinDegrees, type Point } from './math';

/** Angle 0 points right, 90 up and 180 left. */
export interface Aim {
  angle: number;
  power: number;
}

export interface Motion extends Point {
  vx: number;
  vy: number;
}

export interface Ballistics {
  /** The share of the wind that it feels. */
  windage: number;
  /** It feels neither wind nor gravity. */
  straight: boolean;
  /** How hard it is pulled back the way it came, on the way down. */
  returnPull: number;
}

/** All that bends a flight. */
export interface Sky {
  wind: number;
  /** Where it is not the usual. */
  gravity?: number;
  walls: Walls;
  objects: readonly FieldObject[];
}

export const turretPivot = (tank: Framed): Point => ({
  x: tank.x,
  y: tank.y - (sizeOf(tank).height - TANK.height + TANK.pivotHeight),
});

/** A shell as it leaves the muzzle. */
export function launch(tank: Point, { angle, power }: Aim): Motion {
  const pivot = turretPivot(tank);
  const [across, down] = [cosDegrees(angle), -sinDegrees(angle)];
  const speed = (power / MAX_POWER) * FULL_POWER_SPEED;
  return {
    x: pivot.x + across * TANK.barrelLength,
    y: pivot.y + down * TANK.barrelLength,
    vx: across * speed,
    vy: down * speed,
  };
}

/** One tick of gravity and wind. Positive wind blows to the right. */
export function accelerate(motion: Motion, wind: number, gravity = GRAVITY): void {
  motion.vx += wind * WIND_PER_POINT;
  motion.vy += gravity;
}

export function pullIntoWells(motion: Motion, objects: Sky['objects']): void {
  for (const well of objects) {
    if (well.kind !== 'well') continue;
    const away = distance(motion, well);
    const pull = (WELL.pull * Math.max(0, 1 - away / OBJECT_RADIUS.well)) / Math.max(WELL.core, away);
    motion.vx += (well.x - motion.x) * pull;
    motion.vy += (well.y - motion.y) * pull;
  }
}

/** `heading` is 1 for a shell that was fired to the right, and -1 to the left. */
export function turnBack(motion: Motion, heading: number, pull: number): void {
  if (motion.vy > 0) motion.vx -= heading * pull;
}

/** Says whether it has gone through one. It comes out clear of the twin. */
export function passPortal(motion: Motion, objects: Sky['objects']): boolean {
  const portal = objects.find(
    (each) => each.kind === 'portal' && distance(motion, each) < OBJECT_RADIUS.portal,
  );
  if (portal?.kind !== 'portal') return false;
  const clear = (OBJECT_RADIUS.portal + 1) / (length(motion.vx, motion.vy) || 1);
  motion.x = portal.to.x + motion.vx * clear;
  motion.y = portal.to.y + motion.vy * clear;
  return true;
}

/** The share of a step of `dx` that stays within the field. */
export function shareInField(x: number, dx: number): number {
  if (x + dx < 0) return x / -dx;
  if (x + dx > FIELD_WIDTH) return (FIELD_WIDTH - x) / dx;
  return 1;
}

/** Any slower, and the wind could pin a shell to the wall for ever; any faster, and springs would feed each other. */
const REBOUND_SPEED = { least: 0.5, most: 40 };

/** For a shell that has reached an edge. Says whether it goes on. */
export function meetEdge(motion: Motion, { edge }: Walls): boolean {
  motion.x = motion.x < FIELD_WIDTH / 2 ? 0 : FIELD_WIDTH;
  if (edge.kind === 'wrap') motion.x = FIELD_WIDTH - motion.x;
  if (edge.kind !== 'rebound') return edge.kind === 'wrap';
  const speed = Math.min(
    REBOUND_SPEED.most,
    Math.max(REBOUND_SPEED.least, Math.abs(motion.vx) * edge.spring),
  );
  motion.vx = motion.x === 0 ? speed : -speed;
  return true;
}

/** Says whether it has rebounded. What falls from above comes through. */
export function meetRoof(motion: Motion, { roof = -Infinity }: Walls): boolean {
  if (motion.y >= roof || motion.vy >= 0) return false;
  motion.y = roof;
  motion.vy = -motion.vy;
  return true;
}

/** Up to `ticks` of a flight, a point a tick. It heeds no tank, and no ground but where `isOver` says so. */
export function aimingArc(
  tank: Point,
  aim: Aim,
  { windage, straight, returnPull }: Ballistics,
  { wind, gravity, walls, objects }: Sky,
  ticks: number,
  isOver: (point: Point) => boolean = ({ y }) => y > FIELD_HEIGHT,
): Point[] {
  const motion = launch(tank, aim);
  const heading = motion.vx < 0 ? -1 : 1;
  const arc = [{ x: motion.x, y: motion.y }];
  while (arc.length <= ticks && !isOver(motion)) {
    if (!straight) {
      accelerate(motion, wind * windage, gravity);
      pullIntoWells(motion, objects);
      turnBack(motion, heading, returnPull);
    }
    const inField = shareInField(motion.x, motion.vx);
    motion.x += motion.vx * inField;
    motion.y += motion.vy * inField;
    const goesOn = inField === 1 || (!straight && meetEdge(motion, walls));
    if (inField === 1 && !straight && !meetRoof(motion, walls)) passPortal(motion, objects);
    arc.push({ x: motion.x, y: motion.y });
    if (!goesOn) break;
  }
  return arc;
}
