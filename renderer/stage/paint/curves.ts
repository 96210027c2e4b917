import { clamp, lerp, type Point } from '@shared/math';

export const TURN = Math.PI * 2;

/** From 0 to 1, and always the same for the same pair, so that a repainted scene is the same scene. */
export function hash(a: number, b = 0): number {
  let bits = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 7, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with about one bump in each unit of `x`. */
export function noise(x: number, seed: number): number {
  const whole = Math.floor(x);
  const part = x - whole;
  return lerp(hash(whole, seed), hash(whole + 1, seed), part * part * (3 - 2 * part));
}

export const between = (low: number, high: number): number => lerp(low, high, Math.random());

/** How far `value` has come from `from` towards `to`, held between 0 and 1. */
export const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** Holds at 1 for most of an effect's life, then falls to 0. */
export const linger = (share: number): number => 1 - ramp(share, 0.6, 1);

/** Springs up from 0, holds, and shrinks away. */
export const swell = (share: number): number =>
  easeOut(ramp(share, 0, 0.2)) * (1 - ramp(share, 0.75, 1) ** 2);

/** Swings between 0 and 1. */
export const pulse = (time: number, period: number): number => 0.5 + 0.5 * Math.sin((time / period) * TURN);

/** The fractional part, also of a negative number. */
export const cycle = (value: number): number => value - Math.floor(value);

/** Closes on `target` by the same curve at any frame rate; `lag` is in seconds, like `dt`. */
export const approach = (value: number, target: number, dt: number, lag: number): number =>
  lerp(target, value, Math.exp(-dt / lag));

/** Whether something that happens `perSecond` times a second happens in this frame. */
export const happens = (perSecond: number, dt: number): boolean => Math.random() < perSecond * dt;

/** A point `share` of the way along an arch that rises `height` above the straight line. */
export const arch = (from: Point, to: Point, height: number, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share) - height * 4 * share * (1 - share),
});
