import { setImmediate } from 'node:timers/promises';
import { isSameResult } from '@main/formats/state';
import { createRun, isPlayable, viewOf } from '@main/sim';
import { NEWEST_RULES, type RunResult } from '@shared/run';
import type { Replay } from './recording';
import { Divergence, stepRerun, type Rerun } from './rerun';

export type Verification =
  /** `roundStarts` holds a bookmark for each round, the first round first. */
  | { verdict: 'confirmed'; message: string; roundStarts: Rerun[] }
  | { verdict: 'refuted' | 'unverifiable'; message: string };

const scoreOf = ({ stats }: RunResult): string =>
  `round ${stats.roundsSurvived} with ${stats.totalDamageDealt} damage`;

function describe(result: RunResult): string {
  const { mode, seed, commander, challenge, bonus } = result.setup;
  const start =
    bonus.money + bonus.missiles > 0 ? `, starting bonus $${bonus.money} and ${bonus.missiles} Missile` : '';
  return `${scoreOf(result)} (${challenge ?? mode}, seed ${JSON.stringify(seed)}, ${commander}${start})`;
}

/** Yields after every step, so that the caller decides when to draw breath. */
function* playAgain({ result: claimed, recording: { entries } }: Replay): Generator<undefined, Verification> {
  const rerun: Rerun = { state: createRun(claimed.setup), position: 0 };
  const roundStarts: Rerun[] = [];
  const refute = (why: string): Verification => ({
    verdict: 'refuted',
    message: `Refuted: the replay claims ${describe(claimed)}, but ${why}.`,
  });

  let result: RunResult | undefined;
  try {
    while (rerun.position < entries.length) {
      for (const event of stepRerun(rerun, entries)) {
        if (event.type === 'roundStarted') roundStarts.push(structuredClone(rerun));
        if (event.type === 'runEnded') result = event.result;
      }
      yield;
    }
  } catch (error) {
    if (!(error instanceof Divergence)) throw error;
    return refute(`in round ${viewOf(rerun.state).round.number} ${error.message}`);
  }

  if (!result) return refute('its recording stops before the run ends');
  if (scoreOf(result) !== scoreOf(claimed)) return refute(`played again it reaches ${scoreOf(result)}`);
  if (!isSameResult(result, claimed)) return refute('played again it ends with other statistics');
  return { verdict: 'confirmed', message: `Confirmed: ${describe(result)}.`, roundStarts };
}

function* verification(replay: Replay): Generator<undefined, Verification> {
  const { rules } = replay.recording;
  if (rules !== null && isPlayable(replay.result.setup)) return yield* playAgain(replay);
  const why =
    rules === null
      ? 'it was not recorded from start to finish under one version of the rules'
      : `it was made under version ${rules} of the rules, and this game has version ${NEWEST_RULES}`;
  return {
    verdict: 'unverifiable',
    message: `Not verifiable: the replay claims ${describe(replay.result)}, but ${why}.`,
  };
}

/** Plays the recorded commands under today's rules, and compares the outcome with the claim. */
export function verifyReplay(replay: Replay): Verification {
  for (const steps = verification(replay); ;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const STEPS_A_SLICE = 200;

/** The same, but the window goes on answering while a long run is played again. */
export async function verifyInSlices(replay: Replay): Promise<Verification> {
  for (let steps = verification(replay), taken = 1; ; taken++) {
    const { done, value } = steps.next();
    if (done) return value;
    if (taken % STEPS_A_SLICE === 0) await setImmediate();
  }
}
