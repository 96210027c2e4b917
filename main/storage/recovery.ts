// What is done about a damaged database: set it aside, restore a backup, and rescue what is newer.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { locale, message, type Message } from '@shared/messages';
import type { Database } from 'better-sqlite3';
import { listBackups } from './backups';
import { readProgress } from './documents';
import { replaceFile } from './files';
import { emptyInMemory, migrate, MIGRATIONS, versionOf } from './migrations';
import { salvage } from './salvage';
import { isDiskTrouble, openForWriting, peek, tablesOf } from './sqlite';

function hasEveryTable(db: Database): boolean {
  const model = emptyInMemory();
  const present = tablesOf(db);
  const complete = tablesOf(model).every((table) => present.includes(table));
  model.close();
  return complete;
}

/** `thorough` reads every page. An older database's tables are the business of its migrations. */
export function isSound(db: Database, thorough: boolean): boolean {
  try {
    if (thorough && db.pragma('quick_check(1)', { simple: true }) !== 'ok') return false;
    return (versionOf(db) < MIGRATIONS.length || hasEveryTable(db)) && readProgress(db) !== null;
  } catch (error) {
    if (isDiskTrouble(error)) throw error;
    return false;
  }
}

function isGoodBackup(path: string): boolean {
  try {
    return peek(path, (db) => versionOf(db) > 0 && versionOf(db) <= MIGRATIONS.length && isSound(db, true));
  } catch {
    return false;
  }
}

/** A copy, not a move: were the game killed now, the next launch would find the damage again. */
function setAside(path: string): string {
  const parent = join(dirname(path), 'damaged');
  mkdirSync(parent, { recursive: true });
  const copy = join(mkdtempSync(join(parent, `${new Date().toISOString().slice(0, 10)}-`)), basename(path));
  copyFileSync(path, copy);
  if (existsSync(`${path}-wal`)) copyFileSync(`${path}-wal`, `${copy}-wal`);
  return copy;
}

function explain(backup: string | undefined, rescued: number, damaged: string): Message {
  const folder = dirname(damaged);
  if (!backup) return message('storage.afresh', { rescued, folder });
  return message('storage.restored', {
    when: statSync(backup).mtime.toLocaleString(locale),
    rescued,
    folder,
  });
}

/** Leaves a sound database at `path`, which must not be open. Returns what to tell the player. */
export function recover(path: string): Message {
  const damaged = setAside(path);
  const backup = listBackups(dirname(path)).find(isGoodBackup);
  let rescued = 0;
  replaceFile(path, (draft) => {
    if (backup) copyFileSync(backup, draft);
    else writeFileSync(draft, '');
    const db = openForWriting(draft);
    try {
      migrate(db);
      rescued = salvage(damaged, db);
    } finally {
      db.close();
    }
    for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
  });
  return explain(backup, rescued, damaged);
}
