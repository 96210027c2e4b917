import { CRACKS } from '@shared/content/cracks';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { LESSON_IDS } from '@shared/content/lessons';
import { SWIRLS } from '@shared/content/madness';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runStateSchema, viewOf } from '../..';
import { give, lesson, obeyUntil, pass } from './testing/course';

const ofType = (events, type) => events.filter((event) => event.type === type);
const SKYWARDS = { type: 'fire', weapon: 'basic', angle: 150, power: 100 };

describe('Training', () => {
  it('takes one shot a lesson and two in the test, and little over a minute of watching', () => {
    const state = lesson('aim');
    obeyUntil(state, ({ phase }) => phase.kind === 'gameOver');
    expect(state.phase.result).toMatchObject({
      cause: 'graduated',
      stats: { shotsFired: LESSON_IDS.length + 1 },
    });
    expect(state.tick / TICKS_PER_SECOND).toBeLessThan(80);
  });

  it('is at rank 0 until the lesson on growth, which is at rank 30', () => {
    const ranks = LESSON_IDS.slice(0, 5).map((id) => viewOf(lesson(id)).round.rank);
    expect(ranks).toEqual([0, 0, 0, 0, CRACKS.growthRank]);
    expect(CRACKS.growthRank).toBe(30);
  });

  it('teaches aiming in a wind, before any dice', () => {
    const { phase, battle } = lesson('aim');
    expect(phase).toEqual({ kind: 'aim', seat: 0, dice: [] });
    expect(battle.wind).not.toBe(0);
  });

  it('shows a tentacle to reroll', () => {
    expect(ofType(pass(lesson('dice')), 'diceRolled').some(({ rerolled }) => rerolled !== null)).toBe(true);
  });

  it('stops the marker at a swirl, and levels up', () => {
    const events = pass(lesson('madness'));
    expect(ofType(events, 'madnessChanged')).toMatchObject([{ to: SWIRLS[0].slot, stoppedAtSwirl: true }]);
    expect(ofType(events, 'powerGained')).toHaveLength(1);
  });

  it('heals madness with a seal', () => {
    expect(ofType(pass(lesson('seal')), 'madnessChanged')).toMatchObject([{ cause: 'seal' }]);
  });

  it.each([
    ['madness', ['gunnery', 'steady-nerve']],
    ['seal', ['gunnery', 'steady-nerve']],
    ['rupture', ['gunnery', 'steady-nerve', 'crack-matcher']],
    ['defence', ['gunnery', 'steady-nerve', 'slow-cracks', 'crack-matcher']],
    ['exam', ['gunnery', 'plating', 'steady-nerve', 'field-repair', 'slow-cracks', 'crack-matcher']],
  ])('in the %s lesson, offers only powers whose subject has been taught', (id, taught) => {
    const state = lesson(id);
    obeyUntil(state, ({ phase }) => phase.kind === 'aim');
    state.seats[0].kit.swirlsReached++;
    give(state, SKYWARDS);
    expect(viewOf(state).phase.choices).toEqual(taught);
  });

  it('passes the driving lesson only out of earshot, where the gun as laid hits', () => {
    const passesAfter = (steps) => {
      const state = lesson('drive');
      give(state, { type: 'roll', black: 3 });
      for (let step = 0; step < steps; step++) give(state, { type: 'drive', direction: 1 });
      give(state, { type: 'fire', weapon: 'basic', ...state.battle.bodies[0].aim });
      return state.phase.kind === 'roundComplete';
    };
    expect([0, 12, 13, 20].map(passesAfter)).toEqual([false, false, true, true]);
  });

  it('wants a Missile in the shop lesson, and hands one to a pupil who bought none', () => {
    const state = lesson('shop');
    give(state, { type: 'startRound' });
    const phases = ['basic', 'missile'].map((weapon) => {
      give(state, { type: 'roll', black: 3 });
      give(state, { type: 'fire', weapon, ...state.battle.bodies[0].aim });
      return state.phase.kind;
    });
    expect(phases).toEqual(['roll', 'roundComplete']);
  });

  it('opens the lesson under fire on the enemy’s tentacle, and ends it on a Shield', () => {
    const state = lesson('defence');
    expect(viewOf(state).phase).toMatchObject({ kind: 'enemyRoll', roll: { tentacles: 1, canReroll: true } });
    for (const command of [{ type: 'acceptRoll' }, { type: 'roll', black: 3 }, SKYWARDS])
      give(state, command);
    expect(state.phase.kind).toBe('enemyRoll');
    expect(ofType(pass(state), 'damaged').at(-1)).toMatchObject({ tank: 0, amount: 0 });
  });

  it.each([
    ['dice', true],
    ['madness', true],
    ['aim', false],
    ['seal', false],
    ['rupture', false],
  ])('in the %s lesson, the gun as laid passes: %s', (id, passes) => {
    const state = lesson(id);
    give(state, { type: 'roll', black: 3 });
    give(state, { type: 'fire', weapon: 'basic', ...state.battle.bodies[0].aim });
    expect(['roundComplete', 'levelUp'].includes(state.phase.kind)).toBe(passes);
  });

  it.each([
    ['seal', false],
    ['rupture', true],
  ])('in the %s lesson, cracks grow: %s', (id, grow) => {
    const state = lesson(id);
    const events = [1, 2, 3].flatMap(() => [
      ...give(state, { type: 'roll', black: 1 }),
      ...give(state, SKYWARDS),
    ]);
    expect(ofType(events, 'cracksGrew').length > 0).toBe(grow);
  });

  const blunder = fc.oneof(
    fc.record({ type: fc.constant('reroll'), die: fc.nat(2) }),
    fc.record({ type: fc.constant('drive'), direction: fc.constantFrom(-1, 1) }),
    fc.record({ type: fc.constant('buy'), ware: fc.constantFrom('missile', 'shield') }),
    fc.constantFrom({ type: 'startRound' }, { type: 'acceptRoll' }, { type: 'useItem', item: 'shield' }),
    fc.record({
      type: fc.constant('fire'),
      weapon: fc.constantFrom('basic', 'missile'),
      angle: fc.nat(180),
      power: fc.nat(100),
    }),
    fc.constant({ type: 'fire', weapon: 'basic', angle: 90, power: 10 }),
  );

  it.each(LESSON_IDS)('the %s lesson can be passed after any blunders', (id) => {
    const start = lesson(id);
    const property = fc.property(fc.array(blunder, { maxLength: 40, size: 'max' }), (blunders) => {
      const state = structuredClone(start);
      for (const command of blunders) {
        give(state, { type: 'roll', black: 3 });
        give(state, command);
        give(state, { type: 'levelUp', power: 'gunnery' });
      }
      expect(runStateSchema.safeParse(state).error).toBeUndefined();
      obeyUntil(state, ({ phase, battle }) => phase.kind === 'roundComplete' && battle.outcome.winner === 0);
      expect(state.round).toBe(start.round);
    });
    fc.assert(property, { numRuns: 15, seed: 1 });
  });
});
