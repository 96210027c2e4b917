import { MAX_POWER_LEVEL } from '@shared/content/powers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { viewOf } from '../..';
import { give, lesson, obeyUntil, pass } from './testing/course';
import { obeyCoach } from './testing/pupil';

const SHOP = lesson('exam');
const isWon = ({ battle }) => battle.outcome.winner === 0;

function armedWith(wares, from = SHOP) {
  const state = structuredClone(from);
  for (const ware of wares) give(state, { type: 'buy', ware });
  give(state, { type: 'startRound' });
  return state;
}

/** Plays as the coach would have it, but for what `change` makes of each command. */
function wins(state, change = (command) => command) {
  while (state.phase.kind !== 'roundComplete') give(state, change(obeyCoach(viewOf(state))));
  return isWon(state);
}

describe('Training’s test', () => {
  const LIST = ['missile', 'shield', 'shield'];

  it('is won with what was taught', () => {
    expect(wins(armedWith(LIST))).toBe(true);
  });

  it('is lost after any one shot with no Shield up, however well it is rolled and aimed', () => {
    const start = armedWith(['missile']);
    start.seats[0].effects.find(({ id }) => id === 'gunnery').level = MAX_POWER_LEVEL;
    give(start, { type: 'roll', black: 3 });
    const onTarget = fc.record({
      angle: fc.integer({ min: 38, max: 52 }),
      power: fc.integer({ min: 58, max: 68 }),
    });
    const anywhere = fc.record({ angle: fc.nat(180), power: fc.nat(100) });
    const turn = [
      fc.constantFrom('basic', 'missile'),
      fc.oneof(onTarget, anywhere),
      fc.integer({ min: -20, max: 20 }),
    ];
    const property = fc.property(...turn, (weapon, aim, steps) => {
      const state = structuredClone(start);
      for (let step = 0; step < Math.abs(steps); step++)
        give(state, { type: 'drive', direction: Math.sign(steps) });
      give(state, { type: 'fire', weapon, ...aim });
      obeyUntil(state, ({ phase }) => phase.kind !== 'levelUp');
      expect(state.phase.kind).toBe('roundComplete');
      expect(isWon(state)).toBe(false);
    });
    fc.assert(property, { numRuns: 200, seed: 1 });
  });

  it('is lost behind Shields by a pupil who rolls one die and fires the free shot', () => {
    const oneDie = (command) => (command.type === 'roll' ? { ...command, black: 1 } : command);
    expect(wins(armedWith(['shield', 'shield']), oneDie)).toBe(false);
  });

  it('forgives one miss', () => {
    let shots = 0;
    const missFirst = (command) =>
      command.type === 'fire' && shots++ === 0 ? { ...command, power: 30 } : command;
    expect(wins(armedWith(LIST), missFirst)).toBe(true);
  });

  it.each([13, 20])(
    'begins again in the shop once lost, and the gun as laid then wins from %i steps on',
    (steps) => {
      const lost = armedWith(['missile', 'missile']);
      pass(lost);
      give(lost, { type: 'continue' });
      expect(viewOf(lost)).toMatchObject({
        phase: { kind: 'shop' },
        round: { number: SHOP.round },
        player: { money: viewOf(SHOP).player.money, weapons: [{ weapon: 'basic' }] },
        training: { failures: 1 },
      });

      const state = armedWith(LIST, lost);
      const laid = state.battle.bodies[0].aim;
      give(state, { type: 'roll', black: 3 });
      for (let step = 0; step < steps; step++) give(state, { type: 'drive', direction: 1 });
      expect(wins(state, (command) => (command.type === 'fire' ? { ...command, ...laid } : command))).toBe(
        true,
      );
    },
  );
});
