import { CRACKS } from '@shared/content/cracks';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { LESSON_IDS, lessonOfRound } from '@shared/content/lessons';
import { SWIRLS } from '@shared/content/madness';
import fc from 'fast-check';
import { NEWEST_RULES } from '@shared/content/modes';
import { describe, expect, it } from 'vitest';
import { applyCommand, createRun, isWaiting, runStateSchema, tick, viewOf } from '../..';
import { obeyCoach } from './testing/pupil';

function give(state, command) {
  const { events = [] } = applyCommand(state, command);
  while (!isWaiting(state)) events.push(...tick(state));
  return events;
}

function obeyUntil(state, isDone) {
  const events = [];
  for (let commands = 0; !isDone(state); commands++) {
    if (commands > 60) throw new Error(`Stuck in lesson ${state.round}.`);
    events.push(...give(state, obeyCoach(viewOf(state))));
  }
  return events;
}

function lesson(id) {
  const state = createRun({
    rules: NEWEST_RULES,
    mode: 'training',
    seed: 'training',
    commander: 'gunner',
    challenge: null,
    bonus: { money: 0, missiles: 0 },
  });
  while (!isWaiting(state)) tick(state);
  obeyUntil(state, ({ round }) => lessonOfRound(round) === id);
  return state;
}

const pass = (state) => obeyUntil(state, ({ phase }) => phase.kind === 'roundComplete');
const ofType = (events, type) => events.filter((event) => event.type === type);
const SKYWARDS = { type: 'fire', weapon: 'basic', angle: 150, power: 100 };

describe('Training', () => {
  it('takes one shot a lesson, and well under a minute of watching', () => {
    const state = lesson('aim');
    obeyUntil(state, ({ phase }) => phase.kind === 'gameOver');
    expect(state.phase.result).toMatchObject({
      cause: 'graduated',
      stats: { shotsFired: LESSON_IDS.length },
    });
    expect(state.tick / TICKS_PER_SECOND).toBeLessThan(60);
  });

  it('begins at rank 0 and ends at rank 30', () => {
    expect(LESSON_IDS.map((id) => viewOf(lesson(id)).round.rank)).toEqual([0, 0, 0, 0, CRACKS.growthRank]);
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
    fc.record({
      type: fc.constant('fire'),
      weapon: fc.constant('basic'),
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
        give(state, { type: 'levelUp', power: 'plating' });
      }
      expect(runStateSchema.safeParse(state).error).toBeUndefined();
      pass(state);
      expect(state.round).toBe(start.round);
    });
    fc.assert(property, { numRuns: 15, seed: 1 });
  });
});
