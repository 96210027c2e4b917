import { expect, it } from 'vitest';
import { fitted, SMALLEST, USUAL } from './sizes';

it('leaves a window that fits as it is', () => {
  expect(fitted(USUAL, { width: 1920, height: 1040 })).toEqual(USUAL);
});

it.each([
  ['1920 × 1080 at 200%', { width: 960, height: 500 }, { width: 818, height: 460 }],
  ['1366 × 768 at 150%', { width: 911, height: 472 }, { width: 768, height: 432 }],
  ['a screen on its side', { width: 720, height: 1240 }, { width: 704, height: 396 }],
])('scales even the smallest window down for %s', (_, workArea, size) => {
  expect(fitted(USUAL, workArea)).toEqual(size);
  expect(fitted(SMALLEST, workArea)).toEqual(size);
});
