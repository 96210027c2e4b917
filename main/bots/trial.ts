// One whole bot run, and the record that `npm run sim` prints of it.
import type { CommanderId } from '@shared/content/commanders';
import type { RoundSummary, RunResult } from '@shared/run';
import { checkValue } from '../formats/state';
import { createRun } from '../sim';
import { createBot } from './bot';
import { playUntil, standardSetup } from './play';
import type { BotName, Persona } from './personas';

export interface Trial {
  seed: string;
  result: RunResult;
  hash: string;
  ticks: number;
}

export function runTrial(
  bot: BotName | Persona,
  seed: string,
  commander?: CommanderId,
  rules?: number,
): Trial {
  const state = createRun(standardSetup(seed, commander, rules));
  playUntil(state, createBot(bot, seed));
  if (state.phase.kind !== 'gameOver') throw new Error('The run did not end.');
  return { seed, result: state.phase.result, hash: checkValue(state), ticks: state.tick };
}

export interface TrialRecord {
  seed: string;
  roundsSurvived: number;
  cause: RunResult['cause'];
  hash: string;
  rounds: Pick<RoundSummary, 'round' | 'difficulty' | 'enemyHealth' | 'windRange' | 'shots'>[];
}

export const recordOf = ({ seed, result, hash }: Trial): TrialRecord => ({
  seed,
  roundsSurvived: result.stats.roundsSurvived,
  cause: result.cause,
  hash,
  rounds: result.rounds.map(({ round, difficulty, enemyHealth, windRange, shots }) => ({
    round,
    difficulty,
    enemyHealth,
    windRange,
    shots,
  })),
});
