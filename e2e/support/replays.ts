// Recordings: made in Node as the app makes them, and checked as a stranger would.
import { execFileSync } from 'node:child_process';
import type { Bot } from '@main/bots/bot';
import { playStep } from '@main/bots/play';
import type { Tape } from '@main/formats/recording';
import { blankTape, recordCommand, recordOutcome } from '@main/replay/recording';
import { viewOf, type RunState } from '@main/sim';
import { appEnvironment } from '../../scripts/lib/electron';
import { PROJECT_ROOT } from './electron';

/** Plays a new run until `isReached`, and returns its recording so far. Null if the run ends first. */
export function recordUntil(state: RunState, bot: Bot, isReached: (state: RunState) => boolean): Tape | null {
  const tape = blankTape(state.setup.rules);
  const recorded: Bot = {
    decide(view) {
      const command = bot.decide(view);
      recordCommand(tape, view.tick, command);
      return command;
    },
  };
  while (!isReached(state)) {
    if (state.phase.kind === 'gameOver') return null;
    const events = playStep(state, recorded);
    if (events.length > 0) recordOutcome(tape, events, state, viewOf(state));
  }
  return tape;
}

/** What `npm run sim -- --verify` says of a replay, in plain Node. */
export const verdictOn = (replay: string): string =>
  execFileSync('node', ['scripts/sim.mjs', '--verify', replay], {
    cwd: PROJECT_ROOT,
    env: appEnvironment(),
    encoding: 'utf8',
  });
