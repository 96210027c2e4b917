import { slotOfV1, type PackedSave } from '@main/formats/save';
import Sqlite, { type Database } from 'better-sqlite3';

/** Entry n takes the database from version n to n + 1. Add to the end; never edit one that has shipped. */
export const MIGRATIONS: readonly (string | ((db: Database) => void))[] = [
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
  (db) => {
    const old = db.prepare<[], PackedSave>('SELECT version, data FROM save').get();
    const slot = old ? slotOfV1(old) : '';
    db.exec(`
    ALTER TABLE runs ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE runs ADD COLUMN name TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN kind TEXT NOT NULL DEFAULT 'survival';
    DROP INDEX runs_by_date;
    DROP INDEX runs_by_rounds;
    DROP INDEX runs_by_damage;
    CREATE INDEX runs_by_date ON runs (kind, ended_at);
    CREATE INDEX runs_by_rounds ON runs (kind, rounds, damage);
    CREATE INDEX runs_by_damage ON runs (kind, damage);

    CREATE TABLE descent_totals (
      subject TEXT NOT NULL,
      id TEXT NOT NULL,
      tries INTEGER NOT NULL,
      wins INTEGER NOT NULL,
      best INTEGER NOT NULL,
      PRIMARY KEY (subject, id)
    ) STRICT;

    CREATE TABLE commander_totals (
      commander TEXT PRIMARY KEY,
      runs INTEGER NOT NULL,
      rounds INTEGER NOT NULL,
      best_round INTEGER NOT NULL,
      damage INTEGER NOT NULL
    ) STRICT;
    INSERT INTO commander_totals
      SELECT result ->> '$.setup.commander' AS commander, count(*), sum(rounds), max(rounds), sum(damage)
      FROM runs WHERE json_valid(result) GROUP BY commander HAVING commander IS NOT NULL;
    CREATE TABLE weapon_totals (
      weapon TEXT PRIMARY KEY,
      fired INTEGER NOT NULL,
      hits INTEGER NOT NULL,
      damage INTEGER NOT NULL
    ) STRICT;

    -- Each write replaces the row, so the highest rowid is the run that was played last.
    CREATE TABLE saves (slot TEXT NOT NULL UNIQUE, run_key TEXT NOT NULL, version INTEGER NOT NULL, data BLOB NOT NULL) STRICT;
    CREATE TABLE saved_entries (
      run_key TEXT NOT NULL,
      position INTEGER NOT NULL,
      data BLOB NOT NULL,
      PRIMARY KEY (run_key, position)
    ) STRICT;
    INSERT INTO saved_entries SELECT run_key, position, save_entries.data FROM save, save_entries;
    ALTER TABLE damaged_saves ADD COLUMN run_key TEXT;
    `);
    db.prepare('INSERT INTO saves SELECT ?, run_key, version, data FROM save').run(slot);
    db.exec('DROP TABLE save; DROP TABLE save_entries');
  },
];

export const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number;

/** Each step commits whole or not at all, so an interrupted upgrade goes on at the next launch. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  for (const [from, step] of migrations.entries()) {
    if (from < versionOf(db)) continue;
    db.transaction(() => {
      if (typeof step === 'string') db.exec(step);
      else step(db);
      db.pragma(`user_version = ${from + 1}`);
    })();
  }
}

export function emptyInMemory(): Database {
  const db = new Sqlite(':memory:');
  migrate(db);
  return db;
}
