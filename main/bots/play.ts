import type { CommanderId } from '@shared/content/commanders';
import type { GameEvent } from '@shared/events';
import { NEWEST_RULES } from '@shared/content/modes';
import type { RunSetup } from '@shared/run';
import { applyCommand, isWaiting, tick, viewOf, type RunState } from '../sim';
import { foldSeed } from '../sim/random';
import type { Bot } from './bot';

export const standardSetup = (
  seed: string,
  commander: CommanderId = 'gunner',
  rules = NEWEST_RULES,
): RunSetup => ({
  rules,
  mode: 'standard',
  seed: foldSeed(seed),
  commander,
  challenge: null,
  bonus: { money: 0, missiles: 0 },
});

/** One command or one tick. A bot takes no time to think, even in Real Time. */
export function playStep(state: RunState, bot: Bot): GameEvent[] {
  if (!isWaiting(state) && state.phase.kind !== 'roll' && state.phase.kind !== 'aim') return tick(state);
  const command = bot.decide(viewOf(state));
  const outcome = applyCommand(state, command);
  if (!outcome.ok) throw new Error(`The bot's ${JSON.stringify(command)} was refused: ${outcome.reason.id}`);
  return outcome.events;
}

/** Plays until `done`, which is asked before each step, or until the run ends. Returns whether `done` came true. */
export function playUntil(
  state: RunState,
  bot: Bot,
  done: (state: RunState) => boolean = () => false,
): boolean {
  while (!done(state)) {
    if (state.phase.kind === 'gameOver') return false;
    playStep(state, bot);
  }
  return true;
}
