import { expect, it } from 'vitest';
import { aimingArc, launch } from './ballistics';
import { FULL_POWER_SPEED, GRAVITY, WALLS, WIND_PER_POINT } from './content/field';

const TANK = { x: 400, y: 500 };
const SHELL = { windage: 1, straight: false, returnPull: 0 };
const SKY = { wind: 10, walls: WALLS.open, objects: [] };

it.each([
  [0, 1, 0],
  [90, 0, -1],
  [180, -1, 0],
])('fires along the barrel at %i°, at a speed in step with the power', (angle, across, down) => {
  const { vx, vy } = launch(TANK, { angle, power: 50 });
  expect(vx).toBeCloseTo((across * FULL_POWER_SPEED) / 2);
  expect(vy).toBeCloseTo((down * FULL_POWER_SPEED) / 2);
});

it('bends the arc by gravity and wind, a tick at a time', () => {
  const arc = aimingArc(TANK, { angle: 90, power: 0 }, SHELL, SKY, 4);
  expect(arc).toHaveLength(5);
  expect(arc[4].y - arc[0].y).toBeCloseTo((1 + 2 + 3 + 4) * GRAVITY);
  expect(arc[4].x - arc[0].x).toBeCloseTo((1 + 2 + 3 + 4) * 10 * WIND_PER_POINT);
});

it('draws a beam straight', () => {
  const arc = aimingArc(TANK, { angle: 0, power: 50 }, { ...SHELL, straight: true }, SKY, 20);
  expect(arc[20].y).toBeCloseTo(arc[0].y);
});
