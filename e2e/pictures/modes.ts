// Moments of the Descent and of Versus, as bots reach them.
import { createDescentBot } from '@main/bots/descent/bot';
import { descentSetup } from '@main/bots/descent/trial';
import { playStep } from '@main/bots/play';
import { lineUpFor, matchSetup, playMatchStep } from '@main/bots/versus/trial';
import { createRun, isWaiting, viewOf, type RunState } from '@main/sim';
import { PRESETS } from '@shared/content/versus';
import type { RunView } from '@shared/view';
import { searchSeeds } from '../support/rehearsal';

const NAMES = ['Comet', 'Ruby', 'Honey', 'Moss', 'Plum', 'Ember'];

export const descentScene = (isReached: (view: RunView) => boolean): RunState =>
  searchSeeds((seed) => {
    const state = createRun(descentSetup(seed));
    const bot = createDescentBot('expert', seed);
    while (state.phase.kind !== 'gameOver') {
      if (isWaiting(state) && isReached(viewOf(state))) return state;
      playStep(state, bot);
    }
    return null;
  });

/** Six people, as the second exchange begins. */
export function partyScene(): RunState {
  const bots = NAMES.map(() => 'novice' as const);
  const { seats, options } = lineUpFor({ bots, options: PRESETS.standard });
  const people = seats.map((seat, place) => ({ ...seat, name: NAMES[place] ?? '', computer: null }));
  const state = createRun(matchSetup('party', { seats: people, options }));
  const brackets = {};
  while (state.phase.kind !== 'aim' || state.battle?.exchange !== 2) playMatchStep(state, bots, brackets);
  return state;
}
