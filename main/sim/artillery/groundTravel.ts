// Shells that go on after they meet the ground: over it, or through it.
import { shareInField } from '@shared/ballistics';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import { clamp, length, type Point } from '@shared/math';
import { carve, isSolid, surfaceAt, type Terrain } from '../terrain/terrain';
import { distanceToHull } from './battlefield';
import { stopsShells } from './frames';
import { detonate } from './payloads';
import type { Strike, Shell } from './shot';
import { meetWall } from './walls';

const ROLL = {
  pull: 0.22,
  drag: 0.99,
  friction: 0.008,
  topSpeed: 7,
  restSpeed: 0.1,
  restSlope: 0.1,
  slopeSpan: 6,
  ledge: 14,
  rebound: 0.4,
  glance: 0.1,
  lift: 3,
};
const DIG_SPEED = 4;

export const touchesBody = (strike: Strike, shell: Shell): boolean =>
  strike.field.bodies.some((body) => stopsShells(strike, body) && distanceToHull(body, shell) <= 1);

/** It goes off, unless it has touched no tank and has another way of meeting the ground still to come. */
export function endLeg(strike: Strike, shell: Shell): void {
  if (shell.depth > 0 || shell.leg >= strike.weapon.legs.length || touchesBody(strike, shell))
    detonate(strike, shell);
  else Object.assign(shell, { leg: shell.leg + 1, motion: 'flying', groundTicks: 0, vy: 1 });
}

const slopeAt = (terrain: Terrain, x: number): number =>
  (surfaceAt(terrain, x + ROLL.slopeSpan) - surfaceAt(terrain, x - ROLL.slopeSpan)) / (2 * ROLL.slopeSpan);

/** Whether a shell has met the side of the ground, and not its top. */
export const isAgainstCliff = ({ field }: Strike, { x, y }: Point): boolean =>
  Math.abs(y - surfaceAt(field.terrain, x)) > ROLL.ledge;

/** It drops down the face. Underground there is no face, and it bursts. */
export function glanceOff(strike: Strike, shell: Shell): void {
  const back = { x: clamp(shell.x - Math.sign(shell.vx), 0, FIELD_WIDTH), y: shell.y };
  if (isSolid(strike.field.terrain, back) || back.x === shell.x) {
    detonate(strike, shell);
    return;
  }
  shell.x = back.x;
  shell.vx *= -ROLL.glance;
}

/** Goes a column at a time, so that neither a thin wall nor a hull is skipped. */
function rollAcross(strike: Strike, shell: Shell): void {
  const { terrain } = strike.field;
  const steps = Math.max(1, Math.ceil(Math.abs(shell.vx)));
  const dx = shell.vx / steps;
  for (let step = 0; step < steps && !touchesBody(strike, shell); step++) {
    if (shareInField(shell.x, dx) < 1) {
      meetWall(strike, shell);
      return;
    }
    const rise = surfaceAt(terrain, shell.x) - surfaceAt(terrain, shell.x + dx);
    if (rise > ROLL.ledge) {
      shell.vx *= -ROLL.rebound;
      return;
    }
    shell.x += dx;
    if (rise < -ROLL.ledge) {
      shell.motion = 'flying';
      shell.vy = 0;
      return;
    }
    shell.y = surfaceAt(terrain, shell.x) - ROLL.lift;
  }
}

export function roll(strike: Strike, shell: Shell, mostTicks: number): void {
  const { terrain } = strike.field;
  const slope = slopeAt(terrain, shell.x);
  const pulled = (shell.vx + (ROLL.pull * slope) / length(1, slope)) * ROLL.drag;
  shell.vx = Math.sign(pulled) * clamp(Math.abs(pulled) - ROLL.friction, 0, ROLL.topSpeed);
  rollAcross(strike, shell);
  if (shell.spent) return;

  const isAtRest = Math.abs(shell.vx) < ROLL.restSpeed && Math.abs(slope) < ROLL.restSlope;
  if (++shell.groundTicks >= mostTicks || isAtRest || touchesBody(strike, shell)) endLeg(strike, shell);
}

/** Off the slope, with `spring` of its speed. */
export function bounce({ field: { terrain } }: Strike, shell: Shell, spring: number): void {
  const slope = slopeAt(terrain, shell.x);
  const [nx, ny] = [slope / length(1, slope), -1 / length(1, slope)];
  const into = Math.min(0, shell.vx * nx + shell.vy * ny);
  shell.vx = (shell.vx - 2 * into * nx) * spring;
  shell.vy = (shell.vy - 2 * into * ny) * spring;
  shell.y = Math.min(shell.y, surfaceAt(terrain, shell.x)) - 1;
}

export function dig(strike: Strike, shell: Shell, { depth, bore }: { depth: number; bore: number }): void {
  const { terrain } = strike.field;
  const speed = length(shell.vx, shell.vy);
  const [across, down] = speed === 0 ? [0, 1] : [shell.vx / speed, shell.vy / speed];
  if (shareInField(shell.x, across * DIG_SPEED) < 1) {
    meetWall(strike, shell);
    if (shell.spent) return;
  } else {
    shell.x += across * DIG_SPEED;
    shell.y = Math.min(FIELD_HEIGHT, shell.y + down * DIG_SPEED);
    carve(terrain, shell, bore);
  }

  const ahead = { x: shell.x + across * (bore + DIG_SPEED), y: shell.y + down * (bore + DIG_SPEED) };
  if (++shell.groundTicks * DIG_SPEED >= depth || shell.y >= FIELD_HEIGHT || touchesBody(strike, shell))
    detonate(strike, shell);
  else if (!isSolid(terrain, ahead)) shell.motion = 'flying';
}
