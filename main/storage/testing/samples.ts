import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyCommand, createRun, viewOf } from '@main/sim';
import { NEWEST_RULES } from '@shared/content/modes';
import { onTestFinished } from 'vitest';
import { databasePath } from '../open';
import { addRun } from '../runs';
import { openForWriting } from '../sqlite';
import { Storage } from '../storage';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scorched-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const fixture = (name) => join(import.meta.dirname, 'fixtures', name);

export const setupOf = (seed = 'sample', changes = {}) => ({
  rules: NEWEST_RULES,
  mode: 'standard',
  seed,
  commander: 'gunner',
  challenge: null,
  bonus: { money: 0, missiles: 0 },
  ...changes,
});

/** A finished run with the given score, to fill tables with. */
export function finishedRun(rounds, damage, { seed, ...changes } = {}) {
  const state = createRun(setupOf(seed, { rules: 1 }));
  applyCommand(state, { type: 'abandon' });
  const { result } = viewOf(state).phase;
  Object.assign(result.stats, {
    roundsSurvived: rounds,
    totalDamageDealt: damage,
    enemiesDestroyed: Math.max(0, rounds - 1),
  });
  return { timestamp: 1_700_000_000_000, board: 'standard', fixedSeed: false, name: '', result, ...changes };
}

export function openStorage(folder = tempFolder()) {
  const storage = new Storage(folder);
  onTestFinished(() => storage.close());
  return storage;
}

export const store = (storage, ...runs) => storage.write((db) => runs.map((run) => addRun(db, run)));

/** Changes a closed database behind the game's back. */
export function tamper(folder, change) {
  const db = openForWriting(databasePath(folder));
  try {
    return typeof change === 'string' ? db.exec(change) : change(db);
  } finally {
    db.close();
  }
}

/** Overwrites the root page of a table, as a failing disk might. */
export function wreckTable(folder, table) {
  const [page, size] = tamper(folder, (db) => [
    db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
    db.pragma('page_size', { simple: true }),
  ]);
  const file = openSync(databasePath(folder), 'r+');
  writeSync(file, Buffer.alloc(size, 0xaa), 0, size, (page - 1) * size);
  closeSync(file);
}

const BULK = 'INSERT INTO damaged_saves VALUES (0, 0, zeroblob(1000000), NULL)';

/** Makes SQLite itself report a full disk at every save. Returns the function that frees space again. */
export function fillDisk(storage) {
  const disk = storage.read((db) => db);
  disk.pragma('max_page_count = 1');
  // Or a row might fit in the pages that the file already has.
  disk.exec(`CREATE TEMP TRIGGER bulky_save AFTER INSERT ON saves BEGIN ${BULK}; END;
    CREATE TEMP TRIGGER bulky_run AFTER INSERT ON runs BEGIN ${BULK}; END`);
  return () =>
    disk.exec('DROP TRIGGER bulky_save; DROP TRIGGER bulky_run').pragma('max_page_count = 1000000');
}
