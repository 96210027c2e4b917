import { expect, test } from 'vitest';
import { backingSize } from './backing';

test.each([
  ['16:9 has no wings', { field: 1920, wing: 0 }, { field: 1920, wing: 0, height: 1080 }],
  ['21:9 is drawn pixel for pixel', { field: 1920, wing: 320 }, { field: 1920, wing: 320, height: 1080 }],
  ['32:9 is no wider than that', { field: 2560, wing: 1280 }, { field: 1280, wing: 640, height: 720 }],
])('without a GPU, %s', (_, screen, size) => {
  expect(backingSize(screen, 'canvas', true)).toEqual(size);
});
