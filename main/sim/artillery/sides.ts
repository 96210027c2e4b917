// Wrecks, allies and targets: one rule for each, which every weapon, enemy and item follows.
import { distance, minBy, type Point } from '@shared/math';
import type { Hull, Physics } from './battlefield';

/** A wreck falls with the ground, and is otherwise out of play: it stops nothing, and nothing hurts it or aims at it. */
export const isAlive = (body: Hull): boolean => body.lostTo === null;

export const isAliveOrLingers = (rules: Physics, body: Hull): boolean =>
  isAlive(body) || rules.lingeringWrecks;

/** Allies are hit and hurt like anyone, but hurting them is no hit, and earns nothing. */
export function sideOf(body: Hull, to: Hull): 'own' | 'ally' | 'foe' {
  if (body.seat === to.seat) return 'own';
  return body.team === to.team ? 'ally' : 'foe';
}

const livingFoes = <Body extends Hull>(bodies: readonly Body[], of: Hull): Body[] =>
  bodies.filter((body) => isAlive(body) && sideOf(body, of) === 'foe');

/** Whatever chooses a target takes the living foe nearest to where it is. */
export const nearestFoe = <Body extends Hull>(
  bodies: readonly Body[],
  of: Hull,
  from: Point = of,
): Body | undefined => minBy(livingFoes(bodies, of), (body) => distance(body, from));
