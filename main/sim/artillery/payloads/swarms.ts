// Payloads that throw more shells.
import { FIELD_WIDTH, hullCentre, sizeOf, TANK, type Framed } from '@shared/content/field';
import { clamp, distance, fan, type Point } from '@shared/math';
import { distanceToHull } from '../battlefield';
import { explode, scorch } from '../blast';
import { addChild, type Shell, type Strike } from '../shot';
import { isAliveOrLingers } from '../sides';
import type { Mechanisms } from './mechanism';

const BOMBLET_LIFT = 4;
const FLAME = { scatter: 0.3, lift: 1.2 };
const HOP_STRIDE = 1.3;
const AIR_STRIKE = { height: -60, stagger: 45, speed: 8 };

const isInShield = (body: Framed, at: Point): boolean =>
  body.frame
    ? distanceToHull(body, at) <= TANK.shieldRadius - TANK.halfWidth
    : distance(hullCentre(body), at) <= TANK.shieldRadius;

/** Children start outside every hull and shield, or a direct hit would set them all off at once. */
export function clearOfBodies({ rules, field }: Strike, at: Point): Point {
  const struck = field.bodies.find((body) => isAliveOrLingers(rules, body) && isInShield(body, at));
  if (!struck) return { x: at.x, y: at.y - 2 };
  const taller = (sizeOf(struck).height - TANK.height) / 2;
  return { x: at.x, y: hullCentre(struck).y - taller - TANK.shieldRadius - 1 };
}

export function announceSplit({ shot, events }: Strike, at: Point): void {
  shot.impact ??= at;
  events.push({ type: 'split', weapon: shot.weapon, at });
}

function scatter(strike: Strike, shell: Shell, count: number, spread: number, lift: number): void {
  const start = clearOfBodies(strike, shell);
  announceSplit(strike, { x: shell.x, y: shell.y });
  fan(count).forEach((offset, index) => {
    addChild(strike.shot, shell, { ...start, vx: offset * spread, vy: -lift * (index % 2 === 0 ? 1 : 1.15) });
  });
}

export const SWARMS: Mechanisms<'fire' | 'airStrike' | 'bomblets' | 'hop'> = {
  fire: {
    detonate(strike, at, { count }, shell) {
      if (shell.depth === 0) scatter(strike, shell, count, FLAME.scatter, FLAME.lift);
      else scorch(strike, at);
    },
  },
  airStrike: {
    detonate(strike, at, { count, spacing }, shell) {
      if (shell.depth > 0) {
        explode(strike, at);
        return;
      }
      announceSplit(strike, at);
      fan(count).forEach((offset, index) => {
        const x = clamp(at.x + offset * spacing, 0, FIELD_WIDTH);
        const y = AIR_STRIKE.height - index * AIR_STRIKE.stagger;
        addChild(strike.shot, shell, { x, y, vx: 0, vy: AIR_STRIKE.speed });
      });
    },
  },
  bomblets: {
    detonate(strike, at, part, shell) {
      explode(strike, at);
      if (shell.depth === 0) scatter(strike, shell, part.count, part.scatter, BOMBLET_LIFT);
    },
  },
  hop: {
    detonate(strike, at, { hops, speed }, shell) {
      explode(strike, at);
      if (shell.depth >= hops) return;
      const vx = shell.vx < 0 ? -HOP_STRIDE : HOP_STRIDE;
      addChild(strike.shot, shell, { ...clearOfBodies(strike, at), vx, vy: -speed });
    },
  },
};
