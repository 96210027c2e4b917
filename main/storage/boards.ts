// Where a run is ranked, and how it stands there.
import { isDaily } from '@shared/content/modes';
import type { Board } from '@shared/ipc';
import { MAX_HIGH_SCORES, type Placing, type ScoreEntry } from '@shared/records';
import type { RunSetup } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { selectRuns, type FinishedRun } from './runs';

export const dailyAttempts = (db: Database): string[] =>
  db.prepare<[], string>('SELECT date FROM daily_attempts').pluck().all();

export function addDailyAttempt(db: Database, date: string): void {
  db.prepare('INSERT OR IGNORE INTO daily_attempts VALUES (?)').run(date);
}

/** What a Daily run's attempt is stored as. Survival and the Descent each have one a day. */
export const attemptOf = ({ seed, descent }: RunSetup): string => (descent ? `descent ${seed}` : seed);

export const isAttempted = (db: Database, setup: RunSetup): boolean =>
  dailyAttempts(db).includes(attemptOf(setup));

/** Null when the run is unranked. */
export function boardFor(db: Database, setup: RunSetup): Board | null {
  const { mode, challenge, descent } = setup;
  if (isDaily(setup)) return isAttempted(db, setup) ? null : descent ? 'descent-daily' : 'daily';
  if (descent) return descent.kind === 'standard' && !descent.gentle ? 'descent' : null;
  return mode === 'standard' ? mode : challenge;
}

/** By rounds, then by damage. Of two equal runs, the earlier keeps its place, and so does one that cannot be read. */
export function topScores(db: Database, board: Board): { scores: ScoreEntry[]; unread: number } {
  const runs = selectRuns(
    db,
    'WHERE board = ? ORDER BY rounds DESC, damage DESC, id LIMIT ?',
    board,
    MAX_HIGH_SCORES,
  );
  const scores = runs.flatMap((run, index): ScoreEntry[] => {
    if ('unread' in run) return [];
    const { stats, finalDifficulty, longestWinStreak } = run.result;
    const score = { roundsSurvived: stats.roundsSurvived, totalDamage: stats.totalDamageDealt };
    return [{ rank: index + 1, ...score, timestamp: run.timestamp, finalDifficulty, longestWinStreak, run }];
  });
  return { scores, unread: runs.length - scores.length };
}

export function placeRun(
  db: Database,
  runId: number,
  { board, name }: Pick<FinishedRun, 'board' | 'name'>,
): Placing {
  const scores = board ? topScores(db, board).scores : [];
  const entry = scores.find(({ run }) => run.id === runId);
  const best = scores.find((other) => other !== entry);
  return {
    runId,
    name,
    rank: entry?.rank ?? null,
    // A score of nothing is no cause for celebration, even on an empty board.
    newHighScore: entry?.rank === 1 && (entry.roundsSurvived > 1 || entry.totalDamage > 0),
    previousBest: best?.run.result.descent?.score ?? best?.roundsSurvived ?? null,
  };
}
