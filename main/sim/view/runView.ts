import type { Say } from '@shared/messages/message';
import type { RunView } from '@shared/view';
import { ask } from '../model/effect';
import { actorOf, kitOf, modeOf, type Run } from '../model/play';
import { battleView } from './battleView';
import { phaseView } from './phaseView';
import { playerView, type Word } from './playerView';

/** It leaves out the random streams, and shares nothing that the rules will change. */
export function runView(run: Run, say: Say): RunView {
  const { rules, state } = run;
  const { stats } = kitOf(state, state.focus);
  const word: Word = (objection) => objection && say(objection);
  const phase = phaseView(run, word);
  return {
    tick: state.tick,
    setup: { ...state.setup, bonus: { ...state.setup.bonus } },
    tuning: rules.tuning,
    phase,
    clockRuns: ask(run, state.focus, 'clockRuns', false),
    round: modeOf(run).brief(run, state.round),
    player: playerView(run, word),
    battle: state.battle && battleView(actorOf(run, state.focus)),
    stats: { ...stats, weaponsUsed: stats.weaponsUsed.slice() },
    ...modeOf(run).view?.(run, say, phase),
  };
}
