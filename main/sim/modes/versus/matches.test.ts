// Whole matches, of any line-up and any options.
import { COMMANDER_IDS } from '@shared/content/commanders';
import {
  COMPUTER_LEVELS,
  HANDICAP,
  OPTION_CHOICES,
  OPTION_RANGES,
  OPTION_SWITCHES,
} from '@shared/content/versus';
import { WEAPON_IDS } from '@shared/content/weapons';
import { matchProblems } from '@shared/matchSetup';
import { sum } from '@shared/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyCommand, createRun, hashState, isWaiting, runStateSchema, tick, viewOf } from '../..';
import { matchSetup, playMatchStep } from '../../../bots/versus/trial';
import { chance, createStream, pick, randomInt } from '../../random';
import { lineUp } from '../../testing/match';

const MOST_EXCHANGES = 25;
const RUNS = Number(process.env.MATCHES ?? 4);

const within = ({ min, max, step }) => fc.nat((max - min) / step).map((steps) => min + steps * step);
const each = (table, arbitrary) =>
  Object.fromEntries(Object.entries(table).map(([name, row]) => [name, arbitrary(row)]));

const anySeat = fc.record({
  computer: fc.constantFrom(null, null, ...COMPUTER_LEVELS),
  team: fc.constantFrom(null, 0, 1, 2, 3),
  commander: fc.constantFrom(...COMMANDER_IDS),
  handicap: within(HANDICAP),
});
const anyOptions = fc.record({
  ...each(
    { ...OPTION_RANGES, rounds: { min: 1, max: 2, step: 1 }, timer: { min: 0, max: 5, step: 5 } },
    within,
  ),
  ...each(OPTION_CHOICES, (choices) => fc.constantFrom(...choices)),
  ...Object.fromEntries(OPTION_SWITCHES.map((name) => [name, fc.boolean()])),
  withheld: fc.subarray(WEAPON_IDS),
});
const anyMatch = fc
  .tuple(fc.array(anySeat, { minLength: 2, maxLength: 8, size: 'max' }), anyOptions)
  .map(([seats, options]) => lineUp(seats, options))
  .filter((match) => Object.keys(matchProblems(match)).length === 0);

/** What a person might do that no bot would: anything at all, which may be refused. */
function whim(state, stream) {
  const { phase, player } = viewOf(state);
  const aim = { angle: randomInt(stream, 0, 180), power: randomInt(stream, 0, 100) };
  return pick(stream, [
    { type: 'plant', x: randomInt(stream, 0, 1600) },
    { type: 'aim', ...aim },
    ...(phase.offers ? [{ type: 'buy', ware: pick(stream, phase.offers).ware }] : []),
    ...player.items.map(({ item }) => ({ type: 'useItem', item })),
    ...player.weapons.map(({ weapon }) => ({ type: 'fire', weapon, ...aim })),
  ]);
}

/** With `saves`, the state now and then goes through a save. */
function play(match, seed, saves) {
  let state = createRun(matchSetup(seed, match));
  const bots = match.seats.map(({ computer }) => computer ?? 'novice');
  const [whims, kills, brackets] = [createStream('whims', seed), createStream('kills', seed), {}];
  const scored = match.seats.map(() => 0);
  while (state.phase.kind !== 'gameOver') {
    const isPersons = 'seat' in state.phase && !match.seats[state.phase.seat].computer;
    let events = [];
    if (isPersons && !isWaiting(state) && chance(whims, 0.05))
      while (!events.some(({ type }) => type === 'turnTimedOut')) events = tick(state);
    else if (isPersons && chance(whims, 0.5)) events = applyCommand(state, whim(state, whims)).events ?? [];
    else events = playMatchStep(state, bots, brackets);
    for (const event of events) if (event.type === 'scored') scored[event.seat] += event.amount;
    if (state.battle?.exchange > MOST_EXCHANGES) throw new Error('The round does not end.');
    if (saves && chance(kills, 'seat' in state.phase ? 0.05 : 0.002))
      state = runStateSchema.parse(JSON.parse(JSON.stringify(state)));
  }
  return { state: runStateSchema.parse(state), scored };
}

test('every match ends, its scores add up, and saving changes nothing', { timeout: RUNS * 10_000 }, () => {
  fc.assert(
    fc.property(anyMatch, fc.nat().map(String), (match, seed) => {
      const { state, scored } = play(match, seed, false);
      const { winners, standings, rounds } = state.phase.result.match;
      expect(rounds).toHaveLength(match.options.rounds);
      expect(standings.map(({ score }) => score)).toEqual(scored);
      const sides = viewOf(state).match.seats.map(({ side }) => side);
      const totals = sides.map((side) => sum(scored.filter((_, seat) => sides[seat] === side)));
      expect(winners.length).toBeGreaterThan(0);
      for (const seat of winners) expect(totals[seat]).toBe(Math.max(...totals));
      expect(hashState(play(match, seed, true).state)).toBe(hashState(state));
    }),
    { seed: 13, numRuns: RUNS, endOnFailure: true },
  );
});
