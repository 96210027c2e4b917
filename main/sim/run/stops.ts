// Between battles: asks the mode what comes next, and begins it.
import type { Milestone } from '../model/mode';
import { modeOf, playOf, waitFor, type Run } from '../model/play';
import { endRun, tallyRound } from './ending';
import { previewOf, startRound } from './round';

export function moveOn(run: Run, after: Milestone): void {
  const { state } = run;
  const stop = modeOf(run).next(run, after);
  if (stop.kind === 'ending') {
    endRun(run, stop.cause);
    return;
  }
  if (stop.kind === 'tally') {
    tallyRound(playOf(run));
    return;
  }
  state.round = stop.round;
  state.battle = null;
  state.seats = state.seats.filter(({ pilot }) => pilot.kind === 'commands');
  for (const { effects } of [state, ...state.seats]) for (const own of effects) own.spent = 0;
  if (stop.kind === 'battle') startRound(run, stop.encounter);
  else if (stop.kind === 'shop')
    waitFor(state, {
      kind: 'shop',
      seat: stop.seat,
      basket: {},
      preview: stop.ahead ? previewOf(run, stop.ahead) : null,
    });
  else waitFor(state, { kind: 'choice', seat: stop.seat, topic: stop.topic, options: stop.options });
}
