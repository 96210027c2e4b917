import { expect, it } from 'vitest';
import { both, boxAround, oval, placed, tapered, traced } from './paths';

const boxOf = (path) => boxAround(traced(path)).map(Math.round);

it('measures a curve by where it goes, and not by its control points', () => {
  expect(boxOf('M0 0Q10 -40 20 0')).toEqual([0, -20, 20, 20]);
  expect(boxOf(oval(5, -5, 20, 10))).toEqual([-15, -15, 40, 20]);
});

it('scales, turns and then moves a path', () => {
  expect(placed('M0 0L10 0Z', 5, 5, Math.PI / 2, 2)).toBe('M5 5L5 25Z');
});

it('mirrors a half into a whole', () => {
  expect(both('M0 -4L3 1.5L0 2')).toBe('M0 -4L3 1.5L0 2M0 -4L-3 1.5L0 2');
});

it('narrows a limb from its root to its tip', () => {
  expect(tapered('M0 0L0 -10', 6, 2)).toBe('M-3 0L-1 -10L1 -10L3 0Z');
});
