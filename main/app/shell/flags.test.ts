import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { readFlag, replayArgument, verifyArguments } from './flags';

it.each([
  [['.', '--seed=Mixed Case=1'], 'Mixed Case=1'],
  [['--seed=first', '--seed=last'], 'last'],
  [['--seed= '], null],
  [['--seedling=1'], null],
])('reads the seed of %j as %j', (argv, seed) => {
  expect(readFlag(argv, 'seed')).toBe(seed);
});

it.each([
  [
    ['game', '--no-sandbox', 'verify', 'a', '--json'],
    ['a', '--json'],
  ],
  [['game', '--verify', 'a', '--no-sandbox'], ['a']],
  [['game', '--verify=a=b'], ['a=b']],
  [['game', 'verify'], []],
  [['game', '--seed=verify'], null],
])('finds in %j the arguments to verify %j', (argv, args) => {
  expect(verifyArguments(argv)).toEqual(args);
});

it.each([
  [['game', '.', 'a 100%.SCORCHREPLAY', '--seed=1'], resolve('/there/a 100%.SCORCHREPLAY')],
  [['game', pathToFileURL('/a é.scorchreplay').href], resolve('/a é.scorchreplay')],
  [['game', '.', '--seed=a.scorchreplay'], null],
])('finds in %j the replay %j', (argv, path) => {
  expect(replayArgument(argv, '/there')).toBe(path);
});
