// Whole-database operations that know nothing of what the tables mean.
import { readFileSync, rmSync } from 'node:fs';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';

/** Only another program can hold the lock, and waiting for it would freeze the game. */
const LOCK_TIMEOUT_MS = 250;

export function openForWriting(path: string): Database {
  const db = new Sqlite(path, { timeout: LOCK_TIMEOUT_MS });
  try {
    db.pragma('journal_mode = WAL');
    // WAL's default may lose the last commits in a power cut.
    db.pragma('synchronous = FULL');
    // On macOS a plain sync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function peek<Value>(path: string, query: (db: Database) => Value): Value {
  const db = new Sqlite(path, { readonly: true, timeout: LOCK_TIMEOUT_MS });
  try {
    return query(db);
  } finally {
    db.close();
  }
}

/** Up to this size, reading the whole database is too quick to notice. */
const SMALL_BYTES = 16 * 2 ** 20;

export function isSmall(db: Database): boolean {
  const pragma = (name: string): number => db.pragma(name, { simple: true }) as number;
  return pragma('page_count') * pragma('page_size') <= SMALL_BYTES;
}

/** Bytes 18 and 19 of the header say that the file uses a WAL, which a database in memory cannot. */
const fromImage = (image: Buffer): Database => new Sqlite(image.fill(1, 18, 20));

export const copyToMemory = (db: Database): Database => fromImage(db.serialize());

export function loadIntoMemory(path: string): Database {
  try {
    return peek(path, copyToMemory);
  } catch {
    // Even to read, SQLite must create the WAL's index, which it cannot in a read-only folder.
    return fromImage(readFileSync(path));
  }
}

export const tablesOf = (db: Database): string[] =>
  db.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();

/** A database as another thread can open it: its path, or while it is only in memory, its image. */
export type Readable = string | Uint8Array;

export const openReadable = (source: Readable): Database =>
  typeof source === 'string' ? new Sqlite(source, { readonly: true }) : fromImage(Buffer.from(source));

/** For a database that is filled once and then adopted whole, and so needs no journal. */
export function openDraft(path: string): Database {
  rmSync(path, { force: true });
  const db = new Sqlite(path);
  db.pragma('journal_mode = MEMORY');
  db.pragma('synchronous = OFF');
  return db;
}

const statements = new WeakMap<Database, Map<string, Statement>>();

/** For a statement that an import runs for every run. */
export function prepared(db: Database, sql: string): Statement {
  const known = statements.get(db) ?? new Map<string, Statement>();
  const statement = known.get(sql) ?? db.prepare(sql);
  statements.set(db, known.set(sql, statement));
  return statement;
}

/** Replaces the rows of `table` in `to`. Call it inside a transaction. */
export function copyTable(from: Database, to: Database, table: string): void {
  const select = from.prepare(`SELECT * FROM ${table}`).raw();
  const insert = to.prepare(
    `INSERT INTO ${table} VALUES (${select
      .columns()
      .map(() => '?')
      .join()})`,
  );
  to.exec(`DELETE FROM ${table}`);
  for (const row of select.iterate()) insert.run(row);
}

const codeOf = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : '');

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

export const isFailedWrite = (error: unknown): boolean =>
  /^SQLITE_(FULL|IOERR_(WRITE|FSYNC))/.test(codeOf(error));

export const isDiskTrouble = (error: unknown): boolean =>
  /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY|PERM)/.test(codeOf(error));
