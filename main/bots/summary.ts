import { TICKS_PER_SECOND } from '@shared/content/field';
import { maxBy, sum } from '@shared/math';
import type { Trial } from './trial';

export interface Summary {
  runs: number;
  median: number;
  mean: number;
  /** The standard error of the mean. */
  error: number;
  best: number;
  shotsPerRound: number;
  /** Shares of all runs, largest first. */
  causes: [string, number][];
  deadliest: { round: number; share: number };
  gameSeconds: number;
}

function shares<Key>(keys: readonly Key[]): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts]
    .map(([key, count]): [Key, number] => [key, count / keys.length])
    .sort((a, b) => b[1] - a[1]);
}

export function summarise(trials: readonly Trial[]): Summary {
  const runs = trials.length;
  const reached = trials.map(({ result }) => result.stats.roundsSurvived).sort((a, b) => a - b);
  const mean = sum(reached) / runs;
  const variance = sum(reached.map((round) => (round - mean) * (round - mean))) / Math.max(1, runs - 1);
  const [round, share] = maxBy(shares(reached), ([, part]) => part) ?? [0, 0];
  return {
    runs,
    median: ((reached[(runs - 1) >> 1] ?? 0) + (reached[runs >> 1] ?? 0)) / 2,
    mean,
    error: Math.sqrt(variance / runs),
    best: reached.at(-1) ?? 0,
    shotsPerRound: sum(trials.map(({ result }) => result.stats.shotsFired)) / sum(reached),
    causes: shares(trials.map(({ result }) => result.cause)),
    deadliest: { round, share },
    gameSeconds: sum(trials.map(({ ticks }) => ticks)) / TICKS_PER_SECOND,
  };
}
