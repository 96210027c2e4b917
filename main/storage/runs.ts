// Finished runs, as rows.
import { Fault } from '@main/formats/faults';
import { parseJson } from '@main/formats/packing';
import type { Unread } from '@main/formats/profile';
import { readResult } from '@main/formats/result';
import { kindOf, type RunKind } from '@shared/content/modes';
import type { Board } from '@shared/ipc';
import type { RunResult } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { countDescent } from './descents';
import { countRun } from './lifetime';
import { prepared } from './sqlite';

const RESULT_VERSION = 2;

interface Entry {
  timestamp: number;
  /** Null when unranked. */
  board: Board | null;
  fixedSeed: boolean;
  name: string;
}

export type FinishedRun = Entry & { result: RunResult };
/** A result that cannot be read stays in its row, and goes into exports as it stands. */
export type AnyRun = FinishedRun | (Entry & { unread: Unread });
export type StoredRun = AnyRun & { id: number; hasReplay: boolean };

interface Row {
  id: number;
  ended_at: number;
  board: Board | null;
  rounds: number;
  damage: number;
  fixed_seed: number;
  result: string;
  version: number;
  name: string;
  kind: string;
  has_replay?: number;
}

const SELECT = 'SELECT *, EXISTS (SELECT 1 FROM replays WHERE run_id = id) AS has_replay FROM runs';

function decode({ id, board, name, version, result: text, rounds, damage, kind, ...row }: Row): StoredRun {
  const entry = {
    id,
    timestamp: row.ended_at,
    board,
    name,
    fixedSeed: row.fixed_seed === 1,
    hasReplay: row.has_replay === 1,
  };
  try {
    return { ...entry, result: readResult(version, parseJson(text)) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { ...entry, unread: { version, text, rounds, damage, kind } };
  }
}

export const selectRuns = (db: Database, clause: string, ...values: unknown[]): StoredRun[] =>
  db
    .prepare<unknown[], Row>(`${SELECT} ${clause}`)
    .all(...values)
    .map(decode);

/** Reads no other table, so it works even when the replays are beyond repair. */
export function findRun(db: Database, id: number): AnyRun | undefined {
  const row = db.prepare<[number], Row>('SELECT * FROM runs WHERE id = ?').get(id);
  return row && decode(row);
}

/** By default, of every kind. */
export const countRuns = (db: Database, kind?: RunKind): number =>
  db
    .prepare<RunKind[], number>(`SELECT count(*) FROM runs ${kind ? 'WHERE kind = ?' : ''}`)
    .pluck()
    .get(...(kind ? [kind] : [])) ?? 0;

/** Oldest first. The database must not be written to until this is done. */
export function* everyRun(db: Database, onProgress: (share: number) => void): Generator<StoredRun> {
  const total = countRuns(db);
  let done = 0;
  for (const row of db.prepare<[], Row>(`${SELECT} ORDER BY id`).iterate()) {
    onProgress(done++ / total);
    yield decode(row);
  }
}

export const lastRunId = (db: Database): number =>
  db.prepare<[], number | null>('SELECT max(id) FROM runs').pluck().get() ?? 0;

const columnsOf = (run: AnyRun): Unread =>
  'unread' in run
    ? run.unread
    : {
        version: RESULT_VERSION,
        text: JSON.stringify(run.result),
        // What its board ranks it by.
        rounds: run.result.descent?.score ?? run.result.stats.roundsSurvived,
        damage: run.result.stats.totalDamageDealt,
        kind: kindOf(run.result.setup),
      };

/** Stores a run and counts it. Call it inside a transaction. A null `id` takes the next one. */
export function addRun(db: Database, run: AnyRun, id: number | null = null): number {
  const { version, text, rounds, damage, kind } = columnsOf(run);
  const result = 'result' in run ? run.result : null;
  if (kind === 'survival') countRun(db, { rounds, damage }, result);
  if (result) countDescent(db, result);
  const insert = prepared(db, 'INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  return Number(
    insert.run(
      id,
      run.timestamp,
      run.board,
      rounds,
      damage,
      Number(run.fixedSeed),
      text,
      version,
      run.name,
      kind,
    ).lastInsertRowid,
  );
}

/** Says whether there is such a run. */
export const nameRun = (db: Database, id: number, name: string): boolean =>
  db.prepare('UPDATE runs SET name = ? WHERE id = ?').run(name, id).changes > 0;
