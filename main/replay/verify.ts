// Plays a replay's commands under its own rules, and compares the outcome with its claim.
import { readLimited } from '@main/formats/envelope';
import { REPLAY_FORMAT, unpackReplay, unsealReplay, type Replay } from '@main/formats/replay';
import { isSameResult } from '@main/formats/state';
import { Refusal } from '@main/refusal';
import { createRun, isPlayable } from '@main/sim';
import { NEWEST_RULES } from '@shared/content/modes';
import type { DescentSetup } from '@shared/descentRun';
import type { RunResult } from '@shared/run';
import type { Film, Mark } from './reel';
import { Divergence, stepRerun, type Rerun } from './rerun';

/** `message` is for the terminal, and is always in English. Only a confirmed replay has `marks`. */
export interface Verification {
  verdict: Film['verdict'];
  message: string;
  marks: Mark[];
}

const STEPS_BETWEEN_REPORTS = 500;

function scoreOf({ stats, descent, match }: RunResult): string {
  if (match) return `scores of ${match.standings.map(({ score }) => score).join(', ')}`;
  if (descent) return `${descent.ending ? 'a win' : `act ${descent.act}`} with a score of ${descent.score}`;
  return `round ${stats.roundsSurvived} with ${stats.totalDamageDealt} damage`;
}

/** All that makes one Descent easier or harder than another from the same seed. */
function termsOf({ kind, depth, gentle, relics }: DescentSetup): string {
  const terms = [
    depth > 0 && `at Depth ${depth}`,
    gentle && 'on Gentle',
    relics.length > 0 && `starting with ${relics.join(' and ')}`,
  ];
  return [kind === 'daily' ? 'daily descent' : 'descent', ...terms.filter(Boolean)].join(' ');
}

function describe(result: RunResult): string {
  const { mode, seed, commander, challenge, bonus, descent, match } = result.setup;
  if (match) {
    const names = match.seats.map(({ name }) => JSON.stringify(name)).join(', ');
    return `${scoreOf(result)} (${mode}, seed ${JSON.stringify(seed)}, between ${names})`;
  }
  const start =
    bonus.money + bonus.missiles > 0 ? `, starting bonus $${bonus.money} and ${bonus.missiles} Missile` : '';
  const kind = mode === 'daily' && challenge ? `daily with ${challenge}` : (challenge ?? mode);
  return `${scoreOf(result)} (${descent ? termsOf(descent) : kind}, seed ${JSON.stringify(seed)}, ${commander}${start})`;
}

function playAgain(
  { result: claimed, recording: { entries } }: Replay,
  onProgress?: (share: number) => void,
): Verification {
  const rerun: Rerun = { state: createRun(claimed.setup), position: 0 };
  const marks: Mark[] = [];
  const mark = (kind: Mark['kind']): void => {
    marks.push({
      kind,
      round: rerun.state.round,
      tick: rerun.state.tick,
      position: rerun.position,
      state: JSON.stringify(rerun.state),
    });
  };
  const refute = (why: string): Verification => ({
    verdict: 'refuted',
    message: `Refuted: the replay claims ${describe(claimed)}, but ${why}.`,
    marks: [],
  });

  let result: RunResult | undefined;
  try {
    for (let steps = 0; rerun.position < entries.length; steps++) {
      if (steps % STEPS_BETWEEN_REPORTS === 0) onProgress?.(rerun.position / entries.length);
      for (const event of stepRerun(rerun, entries)) {
        if (event.type === 'roundStarted') mark('round');
        // Giving up lands a shot under way, and the turn after it is never played.
        if (event.type === 'turnStarted' && rerun.state.phase.kind !== 'gameOver') mark('shot');
        if (event.type === 'runEnded') result = event.result;
      }
    }
  } catch (error) {
    if (!(error instanceof Divergence)) throw error;
    return refute(`in round ${rerun.state.round} ${error.message}`);
  }

  if (!result) return refute('its recording stops before the run ends');
  if (scoreOf(result) !== scoreOf(claimed)) return refute(`played again it reaches ${scoreOf(result)}`);
  if (!isSameResult(result, claimed)) return refute('played again it ends with other statistics');
  return { verdict: 'confirmed', message: `Confirmed: ${describe(result)}.`, marks };
}

export function verifyReplay(replay: Replay, onProgress?: (share: number) => void): Verification {
  const { setup } = replay.result;
  const isWhole = replay.recording.rules === setup.rules;
  if (isWhole && isPlayable(setup)) return playAgain(replay, onProgress);
  const why = isWhole
    ? `it was made under version ${setup.rules} of the rules, and this game has version ${NEWEST_RULES}`
    : 'it was not recorded from start to finish under one version of the rules';
  return {
    verdict: 'unverifiable',
    message: `Not verifiable: the replay claims ${describe(replay.result)}, but ${why}.`,
    marks: [],
  };
}

export function verifyReplayFile(path: string): { verdict: Film['verdict'] | 'unreadable'; message: string } {
  try {
    const { verdict, message } = verifyReplay(unpackReplay(unsealReplay(readLimited(REPLAY_FORMAT, path))));
    return { verdict, message };
  } catch (error) {
    if (error instanceof Refusal) return { verdict: 'unreadable', message: error.message };
    throw error;
  }
}
