// How a replay's claims are compared with what the rules do, whatever version made them.
import { digestOf, hashState, type RunState } from '@main/sim';
import { diff } from '@shared/patch';
import type { RunResult } from '@shared/run';
import { resultToV1, toV1 } from './toV1';

/** What a replay holds of a state, to show that it is played again truly. Ruleset 1 hashed the whole of it. */
export const checkValue = (state: RunState): string =>
  hashState(state.setup.rules === 1 ? toV1(state) : digestOf(state));

/** A result from version 1 lacks whatever has been added to results since. */
export function isSameResult(played: RunResult, claimed: RunResult): boolean {
  const comparable = (result: RunResult) => (result.setup.rules === 1 ? resultToV1(result) : result);
  return diff(comparable(played), comparable(claimed)) === undefined;
}
