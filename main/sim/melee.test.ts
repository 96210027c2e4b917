// Battles of 2 to 8 tanks in any teams, with every weapon.
import { WEAPON_IDS } from '@shared/content/weapons';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyCommand, hashState, isWaiting, runStateSchema, tick, viewOf } from '.';
import { isStanding } from './model/play';
import { createStream, pick, randomInt } from './random';
import { melee } from './testing/melee';
import { predictFromView } from './testing/prediction';

const MOST_EXCHANGES = 40;

const anyLineUp = fc
  .tuple(fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 2, maxLength: 8, size: 'max' }), fc.nat())
  .filter(([teams]) => new Set(teams).size > 1)
  .map(([teams, players]) =>
    teams.map((team, seat) => `${seat <= players % teams.length ? 'p' : 'e'}${team}`).join(' '),
  );

/** Any weapon, at any tank or near it. */
function decide(game, stream, fired) {
  const { phase, player, battle } = viewOf(game.state);
  if (phase.kind === 'levelUp') return { type: 'levelUp', power: pick(stream, phase.choices) };
  if (phase.kind === 'enemyRoll') return { type: 'acceptRoll' };
  const ready = player.weapons.filter(({ refusal }) => !refusal).map(({ weapon }) => weapon);
  const unfired = ready.filter((weapon) => !fired.has(weapon));
  if (phase.kind === 'roll' && unfired.length === 0) return { type: 'roll', black: randomInt(stream, 1, 3) };
  const x = pick(stream, battle.tanks).x + randomInt(stream, -60, 60);
  const aim = game.aimAt(x, { from: battle.tanks[player.tank] });
  return { type: 'fire', weapon: unfired[0] ?? pick(stream, ready), ...aim };
}

test('each living seat gets its turn, every battle ends, prediction equals play, and a save resumes the same', () => {
  const fired = new Set();
  const sizes = new Set();
  fc.assert(
    fc.property(anyLineUp, fc.nat(), (lineUp, salt) => {
      const game = melee(lineUp, salt);
      const { state, battle } = game;
      const stream = createStream('melee', salt);
      let resumed = structuredClone(state);
      let [due, exchange, predicted] = [[], 0, null];
      sizes.add(state.seats.length);

      while (state.phase.kind !== 'roundComplete') {
        const command = isWaiting(state) ? decide(game, stream, fired) : null;
        if (command?.type === 'fire') {
          predicted = predictFromView(state, command).report;
          fired.add(command.weapon);
        }
        const [events] = [state, resumed].map((each) =>
          command ? applyCommand(each, command).events : tick(each),
        );
        if (command || randomInt(stream, 0, 150) === 0)
          resumed = runStateSchema.parse(JSON.parse(JSON.stringify(resumed)));

        if (battle.exchange > exchange) {
          expect(
            due.filter((seat) => isStanding(battle, seat)),
            'seats that missed a turn',
          ).toEqual([]);
          [due, exchange] = [state.seats.map((_, seat) => seat), battle.exchange];
          expect(exchange).toBeLessThan(MOST_EXCHANGES);
        }
        for (const event of events) {
          if (event.type === 'turnStarted') {
            due = due.filter((seat) => isStanding(battle, seat));
            expect(event.seat).toBe(due.shift());
          }
          if (event.type === 'shotResolved' && state.seats[event.report.seat].kit)
            expect(event.report).toEqual(predicted);
        }
      }
      expect(hashState(resumed)).toBe(hashState(state));
    }),
    { seed: 11, numRuns: 30, endOnFailure: true },
  );
  expect([...fired].sort()).toEqual([...WEAPON_IDS].sort());
  expect([...sizes].sort()).toEqual([2, 3, 4, 5, 6, 7, 8]);
});
