import { expect, it } from 'vitest';
import { readFlag } from './flags';

it.each([
  [['.', '--seed=Mixed Case=1'], 'Mixed Case=1'],
  [['--seed=first', '--seed=last'], 'last'],
  [['--seed= '], null],
  [['--seedling=1'], null],
])('reads the seed of %j as %j', (argv, seed) => {
  expect(readFlag(argv, 'seed')).toBe(seed);
});
