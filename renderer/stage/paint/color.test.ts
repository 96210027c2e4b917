import { expect, test } from 'vitest';
import { mixHues } from './color';

test.each([
  ['#ff5c8f', '#7dff8f'],
  ['#ff8a3a', '#0b4a4d'],
  ['#404040', '#2fd69a'],
])('a mix of hues starts at %s and ends at %s', (from, to) => {
  expect([mixHues(from, to, 0), mixHues(from, to, 1)]).toEqual([from, to]);
});

test('red meets green by way of blue, at full strength', () => {
  expect(mixHues('#ff0000', '#00ff00', 0.5)).toBe('#0000ff');
});
