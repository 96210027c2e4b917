import { expect, test } from 'vitest';
import { PRESETS } from './content/versus';
import { WEAPON_IDS } from './content/weapons';
import { defaultMatch, firstProblem, matchProblems, newSeat } from './matchSetup';
import { say } from './messages';

const { seats, options } = defaultMatch(say);
const withSeats = (first, second) => ({
  seats: [
    { ...seats[0], ...first },
    { ...seats[1], ...second },
  ],
  options,
});
const withOptions = (changes) => ({ seats, options: { ...options, ...changes } });

test('the defaults can be played under every preset, with up to eight seats', () => {
  const eight = Array.from({ length: 6 }).reduce((all) => [...all, newSeat(all, 'novice', say)], seats);
  for (const preset of Object.values(PRESETS))
    expect(matchProblems({ seats: eight, options: preset })).toEqual({});
  expect(Object.keys(matchProblems({ seats: [...eight, newSeat(eight, null, say)], options }))).toContain(
    'seats',
  );
});

test('a name is any text of up to 16 characters', () => {
  expect(matchProblems(withSeats({ name: '𝔸'.repeat(16) }, { name: "<b>'; --{x}" }))).toEqual({});
});

test.each([
  ['seats', 'no one to fight', withSeats({ team: 1 }, { team: 1 })],
  ['seats', '2 to 8 seats', { seats: seats.slice(1), options }],
  ['seats.1.name', 'Another seat', withSeats({ name: 'Zoé' }, { name: ' ZOE\u0301 ' })],
  ['seats.0.name', 'Type a name', withSeats({ name: '  ' })],
  ['seats.0.name', 'at most 16', withSeats({ name: 'x'.repeat(17) })],
  ['seats.1.color', 'Another seat', withSeats({ color: 5 }, { color: 5 })],
  ['seats.0.handicap', '50 to 200', withSeats({ handicap: 0 })],
  ['seats.0.computer', 'not one of', withSeats({ computer: 'oracle' })],
  ['options.rounds', '1 to 10', withOptions({ rounds: 11 })],
  ['options.rounds', '1 to 10', withOptions({ rounds: 1.5 })],
  ['options.gravity', '50 to 130', withOptions({ gravity: NaN })],
  ['options.walls', 'not one of', withOptions({ walls: 'jelly' })],
  ['options.withheld', 'at least one weapon', withOptions({ arms: 'draft', withheld: WEAPON_IDS })],
])('a problem is placed at %s: %s', (where, words, match) => {
  const problems = matchProblems(match);
  expect(Object.keys(problems)).toEqual([where]);
  expect(say(firstProblem(problems))).toContain(words);
});
