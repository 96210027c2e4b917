import { FIELD_WIDTH, FOOTING } from '@shared/content/field';
import { expect, it } from 'vitest';
import { tiltOn } from './tilt';

const X = 500;

/** `depthAt` takes the distance to the right of the tank. */
function tilt(depthAt, lift = 0) {
  const surface = Array.from({ length: FIELD_WIDTH }, (_, x) => 400 + depthAt(x - X));
  return tiltOn(surface, { x: X, y: Math.min(...surface.slice(X - FOOTING, X + FOOTING + 1)) - lift });
}

it.each([0.3, -0.3])('lies along a slope of %d', (slope) => {
  expect(tilt((x) => x * slope)).toBeCloseTo(Math.atan(slope), 1);
});

it.each([
  ['on a brink', (x) => (x > 2 ? 150 : 0)],
  ['against a wall', (x) => (x > 12 ? -150 : 0)],
  ['on a spike', (x) => (x > 0 ? x * 4 : -x)],
])('stays level %s', (_, depthAt) => {
  expect(tilt(depthAt)).toBeCloseTo(0);
});

it('stays level in the air', () => {
  expect(tilt((x) => x * 0.3, 60)).toBe(0);
});
