// Finished runs: the boards, the history and the lifetime statistics.
import type { Board, Payload } from '@shared/ipc';
import {
  HISTORY_PAGE_SIZE,
  MAX_HIGH_SCORES,
  type HistoryPage,
  type LifetimeStats,
  type Placing,
  type RunRecord,
  type ScoreEntry,
} from '@shared/records';
import { runResultSchema, type RunResult } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { parseJson } from './packing';

export interface FinishedRun {
  timestamp: number;
  /** Null when unranked. */
  board: Board | null;
  fixedSeed: boolean;
  result: RunResult;
}

export type StoredRun = RunRecord & FinishedRun;

interface Row {
  id: number;
  ended_at: number;
  board: Board | null;
  fixed_seed: number;
  result: string;
  has_replay?: number;
}

const SELECT = 'SELECT *, EXISTS (SELECT 1 FROM replays WHERE run_id = id) AS has_replay FROM runs';

/** A damaged row is left where it is, and left out of the answer. */
function decode(row: Row): StoredRun[] {
  const result = runResultSchema.safeParse(parseJson(row.result)).data;
  if (!result) return [];
  const { id, board, ended_at: timestamp } = row;
  return [{ id, timestamp, board, result, fixedSeed: row.fixed_seed === 1, hasReplay: row.has_replay === 1 }];
}

const select = (db: Database, clause: string, ...values: unknown[]): StoredRun[] =>
  db
    .prepare<unknown[], Row>(`${SELECT} ${clause}`)
    .all(...values)
    .flatMap(decode);

/** Reads no other table, so it works even when the replays are beyond repair. */
export function findRun(db: Database, id: number): FinishedRun | undefined {
  const row = db.prepare<[number], Row>('SELECT * FROM runs WHERE id = ?').get(id);
  return row && decode(row)[0];
}

/** Oldest first. The database must not be written to until this is done. */
export function* everyRun(db: Database): Generator<StoredRun> {
  for (const row of db.prepare<[], Row>(`${SELECT} ORDER BY id`).iterate()) yield* decode(row);
}

export const lastRunId = (db: Database): number =>
  db.prepare<[], number | null>('SELECT max(id) FROM runs').pluck().get() ?? 0;

/** Stores a run and counts it. Call it inside a transaction. A null `id` takes the next one. */
export function addRun(db: Database, run: FinishedRun, id: number | null = null): number {
  const { roundsSurvived: rounds, totalDamageDealt: damage, enemiesDestroyed: kills } = run.result.stats;
  db.prepare(
    `INSERT INTO lifetime VALUES (1, 1, :rounds, :damage, :kills, :rounds)
     ON CONFLICT DO UPDATE SET runs = runs + 1, rounds = rounds + :rounds, damage = damage + :damage,
       kills = kills + :kills, best_round = max(best_round, :rounds)`,
  ).run({ rounds, damage, kills });
  const { lastInsertRowid } = db
    .prepare('INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)')
    .run(id, run.timestamp, run.board, rounds, damage, Number(run.fixedSeed), JSON.stringify(run.result));
  return Number(lastInsertRowid);
}

export function readLifetime(db: Database): LifetimeStats {
  const row = db.prepare<[], Record<string, number>>('SELECT * FROM lifetime').get();
  const { runs = 0, rounds = 0, damage = 0, kills = 0, best_round: bestRound = 0 } = row ?? {};
  return {
    totalRuns: runs,
    totalRoundsPlayed: rounds,
    lifetimeDamage: damage,
    lifetimeEnemiesDestroyed: kills,
    bestRound,
    averageRounds: runs === 0 ? 0 : rounds / runs,
  };
}

/** By rounds, then by damage. Of two equal runs, the earlier keeps its place. */
export const topScores = (db: Database, board: Board): ScoreEntry[] =>
  select(db, 'WHERE board = ? ORDER BY rounds DESC, damage DESC, id LIMIT ?', board, MAX_HIGH_SCORES).map(
    (run, index) => ({
      rank: index + 1,
      roundsSurvived: run.result.stats.roundsSurvived,
      totalDamage: run.result.stats.totalDamageDealt,
      timestamp: run.timestamp,
      finalDifficulty: run.result.finalDifficulty,
      longestWinStreak: run.result.longestWinStreak,
      run,
    }),
  );

export function placeRun(db: Database, runId: number, board: Board | null): Placing {
  const scores = board ? topScores(db, board) : [];
  const entry = scores.find(({ run }) => run.id === runId);
  return {
    runId,
    rank: entry?.rank ?? null,
    // Giving up before the first round is no cause for celebration, even on an empty board.
    newHighScore: entry?.rank === 1 && entry.roundsSurvived > 0,
    previousBest: scores.find((other) => other !== entry)?.roundsSurvived ?? null,
  };
}

const SORT_COLUMNS = { date: ['ended_at'], rounds: ['rounds', 'damage'], damage: ['damage'] };

/** Pages count from 0; one past the end gives the last. */
export function readHistory(
  db: Database,
  { page: wanted, sort, descending }: Payload<'history'>,
): HistoryPage {
  const total = db.prepare<[], number>('SELECT count(*) FROM runs').pluck().get() ?? 0;
  const pageCount = Math.max(1, Math.ceil(total / HISTORY_PAGE_SIZE));
  const page = Math.min(wanted, pageCount - 1);
  const order = [...SORT_COLUMNS[sort], 'id']
    .map((column) => (descending ? `${column} DESC` : column))
    .join();
  // The inner query skips through an index alone; only the page's own rows are read.
  const runs = select(
    db,
    `WHERE id IN (SELECT id FROM runs ORDER BY ${order} LIMIT ? OFFSET ?) ORDER BY ${order}`,
    HISTORY_PAGE_SIZE,
    page * HISTORY_PAGE_SIZE,
  );
  return { runs, page, pageCount, total };
}

export const dailyAttempts = (db: Database): string[] =>
  db.prepare<[], string>('SELECT date FROM daily_attempts').pluck().all();

export function addDailyAttempt(db: Database, date: string): void {
  db.prepare('INSERT OR IGNORE INTO daily_attempts VALUES (?)').run(date);
}
