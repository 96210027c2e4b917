// Finished runs, as the boards and the history show them.
import type { TierId } from './content/rounds';
import type { RunResult } from './run';

export const MAX_HIGH_SCORES = 10;
export const HISTORY_PAGE_SIZE = 10;
export const MAX_NAME_LENGTH = 16;
export const MAX_REPLAY_BYTES = 8 * 2 ** 20;

export interface RunRecord {
  id: number;
  /** Milliseconds since 1970, when the run ended. */
  timestamp: number;
  result: RunResult;
  /** Whose it is; empty if no one has said. */
  name: string;
  /** The seed was fixed by `--seed`. */
  fixedSeed: boolean;
  hasReplay: boolean;
}

export interface ScoreEntry {
  rank: number;
  roundsSurvived: number;
  totalDamage: number;
  timestamp: number;
  finalDifficulty: TierId;
  longestWinStreak: number;
  run: RunRecord;
}

export interface LifetimeStats {
  totalRuns: number;
  totalRoundsPlayed: number;
  lifetimeDamage: number;
  lifetimeEnemiesDestroyed: number;
  bestRound: number;
  averageRounds: number;
}

/** Most used first. */
export interface LifetimeFigures {
  commanders: { commander: string; runs: number; rounds: number; bestRound: number; damage: number }[];
  weapons: { weapon: string; fired: number; hits: number; damage: number }[];
}

/** Most tried first. For a commander or a relic, a try is a run and `best` a score; for a foe, a fight and the most hull lost. */
export type DescentFigures = Record<
  'commanders' | 'relics' | 'foes',
  { id: string; tries: number; wins: number; best: number }[]
>;

/** How a run that has just ended stands on its board. */
export interface Placing {
  runId: number;
  name: string;
  /** Null when unranked, or outside the top ten. */
  rank: number | null;
  newHighScore: boolean;
  /** Rounds, or a Descent's score; null when the board was empty. */
  previousBest: number | null;
}

export interface HistoryPage {
  runs: RunRecord[];
  page: number;
  pageCount: number;
  total: number;
}

/** What a profile file holds, shown before it replaces the player's own. */
export interface ProfilePreview {
  exportedAt: number;
  runs: number;
  bestRound: number;
  achievements: number;
  hasSuspendedRun: boolean;
}
