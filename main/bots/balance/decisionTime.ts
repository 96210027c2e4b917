import { createRun } from '../../sim';
import { createBot } from '../bot';
import { playStep, standardSetup } from '../play';

/** The phases in whose ticks the enemy weighs weapons and aims. */
const DECIDING = ['opening', 'growth', 'thinking'];
/** Each run is played this often and each tick's quickest time kept, which takes the system's own pauses out. */
const REPEATS = 3;

function timeDecisions(seed: string, rules: number): number[] {
  const state = createRun(standardSetup(seed, 'gunner', rules));
  const bot = createBot('expert', seed);
  const times: number[] = [];
  while (state.phase.kind !== 'gameOver') {
    const isDeciding = DECIDING.includes(state.phase.kind);
    const start = performance.now();
    playStep(state, bot);
    if (isDeciding) times.push(performance.now() - start);
  }
  return times;
}

/** The longest that the enemy holds one tick, in milliseconds. */
export function longestDecisionMs(seeds: readonly string[], rules: number): number {
  let longest = 0;
  for (const seed of seeds) {
    const [first = [], ...others] = Array.from({ length: REPEATS }, () => timeDecisions(seed, rules));
    first.forEach(
      (time, index) =>
        (longest = Math.max(longest, Math.min(time, ...others.map((times) => times[index] ?? time)))),
    );
  }
  return longest;
}
