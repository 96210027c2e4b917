// One whole bot run, and the record that `npm run sim` prints of it.
import type { CommanderId } from '@shared/content/commanders';
import type { WeaponId } from '@shared/content/weapons';
import type { RunResult } from '@shared/run';
import { checkValue } from '../formats/state';
import { createRun } from '../sim';
import { createBot } from './bot';
import { playUntil, standardSetup } from './play';
import type { BotName } from './player/personas';

export interface Trial {
  seed: string;
  result: RunResult;
  hash: string;
  ticks: number;
}

export interface Entrant {
  bot: BotName;
  commander?: CommanderId;
  onlyWeapon?: WeaponId;
}

export function runTrial({ bot, commander, onlyWeapon }: Entrant, seed: string, rules?: number): Trial {
  const state = createRun(standardSetup(seed, commander, rules));
  playUntil(state, createBot(bot, seed, onlyWeapon));
  if (state.phase.kind !== 'gameOver') throw new Error('The run did not end.');
  return { seed, result: state.phase.result, hash: checkValue(state), ticks: state.tick };
}

/** Ruleset 1's record is pinned, so what has been added since is left out of it. */
export function recordOf({ seed, result, hash }: Trial): object {
  const isPinned = result.setup.rules === 1;
  const { fired, bought, used } = result.ledger ?? {};
  return {
    seed,
    roundsSurvived: result.stats.roundsSurvived,
    cause: result.cause,
    hash,
    rounds: result.rounds.map(({ round, difficulty, enemyHealth, windRange, shots, range, rise }) => ({
      round,
      difficulty,
      enemyHealth,
      windRange,
      shots,
      ...(!isPinned && { range, rise }),
    })),
    ...(!isPinned && { fired, bought, used }),
  };
}
