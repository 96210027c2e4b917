// What moves and flashes: shells with their trails, and the events that have just happened.
import { hullCentre, TANK } from '@shared/content/field';
import { WEAPONS, type Weapon } from '@shared/content/weapons';
import { SET, type DemoFlight } from '@shared/demonstration';
import type { GameEvent } from '@shared/events';
import { lerp, type Point } from '@shared/math';
import { INK, type Pen } from './pen';

/** How many frames an event is seen for. */
export const FLASH_FRAMES = 16;
const TAIL_POINTS = 6;

const isFiery = ({ damage, family }: Weapon): boolean => damage > 0 && family !== 'earthworks';

/** The trail stays, so that any one frame shows how the shell came. */
export function paintFlight(pen: Pen, { start, points, isFoe, isFeatured }: DemoFlight, frame: number): void {
  const flown = frame - start + 1;
  if (flown <= 0) return;
  const color = isFoe ? INK.foe : isFeatured ? INK.flame : INK.text;
  pen.faded(isFeatured ? 0.75 : 0.4, () => pen.line(points.slice(0, flown), color, 3));
  const head = points[flown - 1];
  if (!head) return;
  pen.line(points.slice(Math.max(0, flown - TAIL_POINTS), flown), color, 6);
  pen.disc(head, 7, INK.text);
}

function burst(pen: Pen, at: Point, radius: number, color: string, age: number): void {
  const size = radius * Math.min(1, 0.4 + 3 * age);
  pen.glowing(() => {
    pen.faded(0.6 * (1 - age), () => pen.disc(at, size, INK.skyline));
    pen.faded(1 - 1.5 * age, () => pen.disc(at, size * 0.6, color));
  });
  pen.faded(1.4 * (1 - age), () => pen.ring(at, size, color, 4));
}

const ripple = (pen: Pen, at: Point, radius: number, color: string, age: number): void =>
  pen.faded(1.5 * (1 - age), () => pen.ring(at, radius * Math.min(1, 0.2 + 2 * age), color, 5));

function leap(pen: Pen, from: Point, to: Point, age: number): void {
  const path = Array.from({ length: 13 }, (_, step) => {
    const share = step / 12;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - 240 * share * (1 - share) };
  });
  pen.faded(0.6, () => {
    pen.ring(from, TANK.halfWidth / 2, INK.own, 3);
    for (const point of path) pen.disc(point, 4, INK.own);
  });
  ripple(pen, to, TANK.shieldRadius, INK.text, age);
}

/** `age` runs from 0 to 1 over `FLASH_FRAMES`, and on past it. */
export function paintEvent(pen: Pen, event: GameEvent, age: number, tanks: readonly Point[]): void {
  if (event.type === 'teleported' && age < 3)
    return leap(pen, hullCentre(event.from), hullCentre(event.to), age);
  if (age >= 1) return;
  switch (event.type) {
    case 'blast':
      if (event.reach > event.radius * 2) ripple(pen, event.at, event.reach, INK.occult, age);
      if (isFiery(WEAPONS[event.weapon])) return burst(pen, event.at, event.radius, INK.flame, age);
      return ripple(pen, event.at, Math.max(event.radius, TANK.halfWidth), INK.text, age);
    case 'beamed':
      return pen.faded(1.5 * (1 - age), () => pen.line([event.from, event.to], INK.own, 9));
    case 'cellBurst':
      return burst(pen, event.at, 22, pen.tints[event.color], age);
    case 'sealed':
    case 'dyed':
    case 'crackRooted':
      return ripple(pen, event.at, SET.height / 4, pen.tints[event.color], age);
    case 'shellStopped': {
      const guard = hullCentre(tanks[event.tank] ?? event.at);
      pen.faded(1 - age, () => pen.line([guard, event.at], INK.own, 5));
      return burst(pen, event.at, 24, INK.own, age);
    }
    case 'decoyPlaced':
      return ripple(pen, hullCentre(event.at), TANK.shieldRadius, INK.own, age);
    case 'tankDestroyed':
      return burst(pen, event.at, TANK.shieldRadius, INK.foe, age);
    default:
  }
}
