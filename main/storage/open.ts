import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { message, type Message } from '@shared/messages';
import type { Database } from 'better-sqlite3';
import { backUp, deleteDrafts, listBackups } from './backups';
import { emptyInMemory, migrate, MIGRATIONS, versionOf } from './migrations';
import { isSound, recover } from './recovery';
import { isDamage, isSmall, loadIntoMemory, openForWriting, peek, tablesOf } from './sqlite';

export const databasePath = (folder: string): string => join(folder, 'scorched.db');

export interface Opened {
  db: Database;
  /** A standing problem: `db` is then in memory, and is never written to disk. */
  problem: Message | null;
  /** What was done about damage. */
  news: Message | null;
}

function examine(folder: string): 'usable' | 'newer' | 'damaged' {
  if (!existsSync(databasePath(folder))) return 'usable';
  try {
    return peek(databasePath(folder), (db) => {
      if (versionOf(db) > MIGRATIONS.length) return 'newer';
      // An empty file is a first launch that was cut short, unless there has been time for a backup.
      if (versionOf(db) <= 0)
        return tablesOf(db).length + listBackups(folder).length > 0 ? 'damaged' : 'usable';
      return isSound(db, isSmall(db)) ? 'usable' : 'damaged';
    });
  } catch (error) {
    if (isDamage(error)) return 'damaged';
    throw error;
  }
}

export function openAndMigrate(folder: string, migrations = MIGRATIONS): Database {
  const db = openForWriting(databasePath(folder));
  try {
    const version = versionOf(db);
    if (version > 0 && version < migrations.length) backUp(db, folder, 'before-migration');
    migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function whatCanBeRead(folder: string): Database {
  try {
    const db = loadIntoMemory(databasePath(folder));
    migrate(db);
    return versionOf(db) === MIGRATIONS.length && isSound(db, true) ? db : emptyInMemory();
  } catch {
    return emptyInMemory();
  }
}

/** Always gives a database to play on. `knownDamaged` is for damage that only showed in use. */
export function openDatabase(folder: string, report: (error: unknown) => void, knownDamaged = false): Opened {
  try {
    mkdirSync(folder, { recursive: true });
    const condition = knownDamaged ? 'damaged' : examine(folder);
    if (condition === 'newer') return { db: emptyInMemory(), problem: message('storage.newer'), news: null };
    deleteDrafts(folder);
    const news = condition === 'damaged' ? recover(databasePath(folder)) : null;
    return { db: openAndMigrate(folder), problem: null, news };
  } catch (error) {
    report(error);
    // A large database is first read whole by the backup before a migration.
    if (isDamage(error) && !knownDamaged) return openDatabase(folder, report, true);
    return { db: whatCanBeRead(folder), problem: message('storage.unwritable'), news: null };
  }
}
