import { expect, it } from 'vitest';
import { cosDegrees, maxBy, minBy, sinDegrees } from './math';

it('matches the true sine and cosine all the way round, in both directions', () => {
  for (let degrees = -720; degrees <= 720; degrees += 7.5) {
    expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
    expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
  }
});

it('picks the first of equal bests, and nothing from nothing', () => {
  const words = ['ab', 'c', 'de', 'f'];
  expect(maxBy(words, (word) => word.length)).toBe('ab');
  expect(minBy(words, (word) => word.length)).toBe('c');
  expect(maxBy([], () => 0)).toBeUndefined();
});
