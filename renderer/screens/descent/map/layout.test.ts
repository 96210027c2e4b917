import { expect, it } from 'vitest';
import { onwardFrom } from './layout';

it('follows the roads onward, and never back or across', () => {
  const roads = { a1: ['b1', 'b2'], a2: ['b2', 'b3'], b1: ['c1'], b2: ['c1'], b3: ['c2'], c1: [], c2: [] };
  const map = Object.entries(roads).map(([id, next]) => ({ id, next }));
  expect([...onwardFrom(map, ['a1'])]).toEqual(['a1', 'b1', 'b2', 'c1']);
  expect([...onwardFrom(map, ['b3'])]).toEqual(['b3', 'c2']);
});
