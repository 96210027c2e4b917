import Sqlite, { type Database } from 'better-sqlite3';

/** Entry n takes the database from version n to n + 1. Add to the end; never edit one that has shipped. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    ended_at INTEGER NOT NULL,
    board TEXT,
    rounds INTEGER NOT NULL,
    damage INTEGER NOT NULL,
    fixed_seed INTEGER NOT NULL,
    result TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_board ON runs (board, rounds DESC, damage DESC);
  CREATE INDEX runs_by_date ON runs (ended_at);
  CREATE INDEX runs_by_rounds ON runs (rounds, damage);
  CREATE INDEX runs_by_damage ON runs (damage);

  CREATE TABLE replays (run_id INTEGER PRIMARY KEY, version INTEGER NOT NULL, data BLOB NOT NULL) STRICT;

  CREATE TABLE lifetime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    runs INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    damage INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    best_round INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE daily_attempts (date TEXT PRIMARY KEY) STRICT;

  CREATE TABLE save (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    run_key TEXT NOT NULL,
    version INTEGER NOT NULL,
    data BLOB NOT NULL
  ) STRICT;
  CREATE TABLE save_entries (position INTEGER PRIMARY KEY, data BLOB NOT NULL) STRICT;
  CREATE TABLE damaged_saves (set_aside_at INTEGER NOT NULL, version INTEGER, data BLOB) STRICT;
  `,
];

export const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number;

/** Each step commits whole or not at all, so an interrupted upgrade goes on at the next launch. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  for (const [from, sql] of migrations.entries()) {
    if (from < versionOf(db)) continue;
    db.transaction(() => {
      db.exec(sql);
      db.pragma(`user_version = ${from + 1}`);
    })();
  }
}

export function emptyInMemory(): Database {
  const db = new Sqlite(':memory:');
  migrate(db);
  return db;
}
