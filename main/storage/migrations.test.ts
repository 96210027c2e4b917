import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listBackups } from './backups';
import { MIGRATIONS, versionOf } from './migrations';
import { databasePath, openAndMigrate } from './open';
import { readLifetime } from './lifetime';
import { peek, tablesOf } from './sqlite';
import { Storage } from './storage';
import { finishedRun, store, tamper, tempFolder } from './testing/samples';

const CURRENT = MIGRATIONS.length;

function folderWithRun() {
  const folder = tempFolder();
  const storage = new Storage(folder);
  store(storage, finishedRun(3, 30));
  storage.close();
  return folder;
}

it('opens every database for commits that survive a power cut', () => {
  const db = openAndMigrate(folderWithRun());
  expect([
    versionOf(db),
    ...['synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true })),
  ]).toEqual([CURRENT, 2, 1]);
  db.close();
});

it('backs up, then applies only the new migrations', () => {
  const folder = folderWithRun();
  openAndMigrate(folder, [...MIGRATIONS, 'CREATE TABLE later (a)']).close();
  const summary = (db) => [versionOf(db), tablesOf(db).includes('later'), readLifetime(db).totalRuns];
  expect(peek(databasePath(folder), summary)).toEqual([CURRENT + 1, true, 1]);
  expect(listBackups(folder)[0]).toContain('before-migration');
  expect(peek(listBackups(folder)[0], summary)).toEqual([CURRENT, false, 1]);
});

it('leaves no trace of a migration that fails half-way', () => {
  const folder = folderWithRun();
  expect(() => openAndMigrate(folder, [...MIGRATIONS, 'DELETE FROM lifetime; NONSENSE'])).toThrow();
  expect(peek(databasePath(folder), (db) => [versionOf(db), readLifetime(db).totalRuns])).toEqual([
    CURRENT,
    1,
  ]);
});

it('leaves a newer database untouched, says so, and plays on', () => {
  const folder = folderWithRun();
  tamper(folder, `PRAGMA user_version = ${CURRENT + 1}`);
  const before = [readFileSync(databasePath(folder)), listBackups(folder)];

  const storage = new Storage(folder);
  expect(storage.warning).toContain('newer version');
  store(storage, finishedRun(9, 90));
  expect(storage.read(readLifetime).bestRound).toBe(9);
  expect(() => storage.erase()).toThrow('cannot save');
  storage.close();
  expect([readFileSync(databasePath(folder)), listBackups(folder)]).toEqual(before);
});
