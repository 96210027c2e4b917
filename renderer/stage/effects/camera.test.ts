import { expect, test } from 'vitest';
import { Camera } from './camera';

function widestThrow(look) {
  const camera = new Camera();
  camera.shake(10);
  return Math.max(...Array.from({ length: 30 }, () => Math.abs(camera.advance(1 / 60, look).offset.x)));
}

test('shake follows its setting, and reduced motion stops it', () => {
  const full = widestThrow({ calm: false, shake: 1 });
  expect(full).toBeGreaterThan(2);
  expect(widestThrow({ calm: false, shake: 0.5 })).toBeCloseTo(full / 2);
  expect(widestThrow({ calm: false, shake: 0 })).toBe(0);
  expect(widestThrow({ calm: true, shake: 1 })).toBe(0);
});

test.each([30, 60, 240])('a hit-stop holds the effects for the same time at %i Hz', (hertz) => {
  const camera = new Camera();
  camera.freeze(0.09);
  const steps = Array.from({ length: hertz }, () => camera.advance(1 / hertz, { calm: false, shake: 1 }).dt);
  expect(steps[0]).toBe(0);
  expect(steps.reduce((total, dt) => total + dt)).toBeCloseTo(0.91);
});
