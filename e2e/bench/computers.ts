// One person against seven computers, in the main process's own session: the wait between turns, and the longest thought.
import { readFileSync } from 'node:fs';
import { computerToDecide } from '@main/app/session/computers';
import { LiveRun } from '@main/app/session/liveRun';
import type { Bracket } from '@main/bots/player/hand';
import { conclude } from '@main/bots/player/thought';
import { decide, type Decision } from '@main/bots/versus/computer';
import { personaOf } from '@main/bots/versus/levels';
import { lineUpFor, matchSetup } from '@main/bots/versus/trial';
import { emptyProgress } from '@main/progress';
import { blankTape } from '@main/replay/recording';
import { createRun } from '@main/sim';
import { Storage } from '@main/storage/storage';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { COMPUTER_LEVELS, PRESETS } from '@shared/content/versus';
import { temporaryFolder } from '../support/game';
import type { Findings } from './figures';

const SEEDS = ['1', '2', '3'];

/** On Linux, this thread's own processor time, which leaves out other programs and the compiler's threads. Elsewhere, the clock. */
function threadMs(): number {
  if (process.platform !== 'linux') return performance.now();
  // Asking brings the kernel's account of this thread up to date.
  process.cpuUsage();
  return parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;
}

function playMatch(storage: Storage, seed: string): { waits: number[]; thoughts: number[] } {
  const match = lineUpFor({ bots: [...COMPUTER_LEVELS, ...COMPUTER_LEVELS], options: PRESETS.standard });
  Object.assign(match.seats[0] ?? {}, { computer: null });
  const state = createRun(matchSetup(seed, match));
  const saved = { key: seed, board: null, fixedSeed: false, state, tape: blankTape(state.setup.rules) };
  const ignore = (): void => undefined;
  const run = new LiveRun('versus', saved, {
    storage,
    progress: emptyProgress(),
    notify: ignore,
    publishProfile: ignore,
  });

  const [waits, thoughts]: [number[], number[]] = [[], []];
  let bracket: Bracket | undefined;
  /** Since the person fired, in this round. */
  let seconds: number | null = null;
  while (!run.ended) {
    if (run.waiting) {
      const { kind } = run.view.phase;
      if (kind === 'roll' && seconds !== null) waits.push(seconds);
      if (kind !== 'levelUp') seconds = null;
      // A bot that shopped for the person would leave the computers' code warm, as no person does.
      const decision: Decision =
        kind === 'shop'
          ? { commands: [{ type: 'startRound' }] }
          : conclude(decide(personaOf('regular'), run.view, bracket));
      for (const command of decision.commands) run.command(command);
      if (decision.bracket) [bracket, seconds] = [decision.bracket, 0];
      continue;
    }
    if (run.view.match?.canSkip) {
      run.skipRound();
      while (!run.view.match.table) run.tick();
      continue;
    }
    if (seconds !== null) seconds += 1 / (TICKS_PER_SECOND * run.speedAt(1));
    const [isComputers, recorded] = [computerToDecide(state) !== null, saved.tape.entries.length];
    const start = isComputers ? threadMs() : 0;
    run.tick();
    if (isComputers && saved.tape.entries.length === recorded) thoughts.push(threadMs() - start);
  }
  return { waits, thoughts };
}

export function measureComputers(): Findings {
  const storage = new Storage(temporaryFolder(), (error) => console.error(error));
  const matches = SEEDS.map((seed) => playMatch(storage, seed));
  storage.close();
  const waits = matches.flatMap((match) => match.waits).sort((a, b) => a - b);
  const thoughts = matches.flatMap((match) => match.thoughts).sort((a, b) => b - a);
  return {
    figures: { turnWaitSeconds: waits[waits.length >> 1] ?? NaN, computerThoughtMs: thoughts[0] ?? NaN },
    readings: {
      turnWaits: waits.length,
      longestTurnWaitSeconds: waits.at(-1) ?? NaN,
      tenthLongestThoughtMs: thoughts[9] ?? NaN,
    },
  };
}
