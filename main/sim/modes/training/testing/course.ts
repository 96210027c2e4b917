// Takes a pupil through Training with no window.
import { lessonOfRound } from '@shared/content/lessons';
import { NEWEST_RULES } from '@shared/content/modes';
import { applyCommand, createRun, isWaiting, tick, viewOf } from '../../..';
import { obeyCoach } from './pupil';

export function give(state, command) {
  const { events = [] } = applyCommand(state, command);
  while (!isWaiting(state)) events.push(...tick(state));
  return events;
}

export function obeyUntil(state, isDone) {
  const events = [];
  for (let commands = 0; !isDone(state); commands++) {
    if (commands > 150) throw new Error(`Stuck in lesson ${state.round}.`);
    events.push(...give(state, obeyCoach(viewOf(state))));
  }
  return events;
}

export function lesson(id) {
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

export const pass = (state) => obeyUntil(state, ({ phase }) => phase.kind === 'roundComplete');
