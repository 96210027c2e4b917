import { PRESET_IDS } from '@shared/content/versus';
import { expect, test } from 'vitest';
import { versusTask } from './task';

const task = (line) => versusTask(`--mode versus ${line}`.split(' '));

test('a match is printed as its winners, scores, rounds and hash', () => {
  const play = task(
    '--players 4 --teams 2 --bot novice --bot veteran --bot novice --bot veteran --seed Moon --json',
  );
  const [match, ...others] = JSON.parse(play());
  expect(others).toEqual([]);
  expect(Object.keys(match)).toEqual(['seed', 'winners', 'scores', 'rounds', 'hash']);
  expect(match).toMatchObject({
    seed: 'Moon',
    winners: [1, 3],
    scores: { length: 4 },
    rounds: { length: 3 },
  });
  expect(Object.keys(match.rounds[0])).toEqual(['winners', 'turns']);
});

test.each(PRESET_IDS)('%s is played to its end', (preset) => {
  expect(task(`--players 2 --bot veteran --preset ${preset} --runs 1`)()).toMatch(/100%/);
});

test.each([
  ['--players 1', 'from 2 to 8'],
  ['--players 9', 'from 2 to 8'],
  ['--players two', 'from 2 to 8'],
  ['--players 4 --teams 1', 'no one to fight'],
  ['--players 2 --teams 3', '--teams takes'],
  ['--players 3 --bot novice --bot expert', 'once for each'],
  ['--players 2 --bot oracle', 'no bot "oracle"'],
  ['--players 2 --preset duel', 'no preset "duel"'],
  ['--players 2 --rules 1', 'no ruleset with Versus'],
  ['--balance --players 2', 'does not go with --players'],
])('%s is refused', (line, reason) => {
  expect(() => task(line)).toThrow(reason);
});
