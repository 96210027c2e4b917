// Runs and results across format versions.
import { hashState, type RunState } from '@main/sim';
import { diff } from '@shared/patch';
import type { RunResult } from '@shared/run';
import type { Result } from './v1/run';
import type { State } from './v1/state';

export const upgradeResult = (result: Result): RunResult => ({
  ...result,
  setup: { ...result.setup, rules: 1 },
});

export const upgradeState = ({ phase, ...state }: State): RunState => ({
  ...state,
  setup: { ...state.setup, rules: 1 },
  phase: phase.kind === 'gameOver' ? { ...phase, result: upgradeResult(phase.result) } : phase,
});

/** What a replay holds of a state, to show that it is played again truly. */
export const checkValue = (state: RunState): string =>
  hashState(
    JSON.parse(
      JSON.stringify(state, (key, value: unknown) => (key === 'rules' ? undefined : value)),
    ) as object,
  );

export const isSameResult = (played: RunResult, claimed: RunResult): boolean =>
  diff(played, claimed) === undefined;
