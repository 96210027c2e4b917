// Suspended runs, one to a slot. The recording of each only ever grows.
import type { Tape } from '@main/formats/recording';
import {
  packEntry,
  packSnapshot,
  SAVE_VERSION,
  slotFor,
  unpackSnapshot,
  unpackTape,
  type PackedSave,
  type RunSnapshot,
} from '@main/formats/save';
import { blankTape } from '@main/replay/recording';
import type { Database } from 'better-sqlite3';

export interface SavedRun extends RunSnapshot {
  /** Tells this run's entries from those of any other. */
  key: string;
  tape: Tape;
}

type Row = Omit<PackedSave, 'entries'>;

/** The one that was played last comes first. */
const rowsOf = (db: Database): Row[] =>
  db.prepare<[], Row>('SELECT slot, run_key AS key, version, data FROM saves ORDER BY rowid DESC').all();

const withEntries = (db: Database, row: Row): PackedSave => ({
  ...row,
  entries: db
    .prepare<[string], Uint8Array>('SELECT data FROM saved_entries WHERE run_key = ? ORDER BY position')
    .pluck()
    .all(row.key),
});

/** The one that was played last comes last, as they would be written. */
export const readPackedSaves = (db: Database): PackedSave[] =>
  rowsOf(db)
    .reverse()
    .map((row) => withEntries(db, row));

/** Enough for the menu, without the cost of unpacking the recordings. */
export const listSaves = (db: Database) =>
  rowsOf(db).map((row) => ({ slot: row.slot, snapshot: unpackSnapshot(row) }));

export function deleteSave(db: Database, slot: string): void {
  db.prepare('DELETE FROM saved_entries WHERE run_key = (SELECT run_key FROM saves WHERE slot = ?)').run(
    slot,
  );
  db.prepare('DELETE FROM saves WHERE slot = ?').run(slot);
}

/** `entries` go after the first `kept` of those already stored. */
export function writePackedSave(
  db: Database,
  { slot, key, version, data, entries }: PackedSave,
  kept = 0,
): void {
  if (kept === 0) deleteSave(db, slot);
  db.prepare('DELETE FROM saved_entries WHERE run_key = ? AND position >= ?').run(key, kept);
  db.prepare('REPLACE INTO saves VALUES (?, ?, ?, ?)').run(slot, key, version, data);
  const insert = db.prepare('INSERT INTO saved_entries VALUES (?, ?, ?)');
  for (const [index, entry] of entries.entries()) insert.run(key, kept + index, entry);
}

/** Call it inside a transaction. It asks the database what it lacks, so it is right after a recovery too. */
export function writeSave(db: Database, slot: string, { key, tape, ...snapshot }: SavedRun): void {
  const stored = db
    .prepare<[string], number | null>('SELECT max(position) + 1 FROM saved_entries WHERE run_key = ?')
    .pluck()
    .get(key);
  const kept = Math.min(stored ?? 0, tape.entries.length);
  const entries = tape.entries.slice(kept).map(packEntry);
  writePackedSave(
    db,
    { slot, key, version: SAVE_VERSION, data: packSnapshot(snapshot, tape), entries },
    kept,
  );
}

/** Null unless there is one that this build can play. A damaged recording costs the replay so far, never the run. */
export function readSave(db: Database, slot: string): SavedRun | null {
  const row = rowsOf(db).find((each) => each.slot === slot);
  const snapshot = row && unpackSnapshot(row);
  if (typeof snapshot !== 'object' || !row) return null;
  const tape = unpackTape(withEntries(db, row), snapshot.tape);
  // Under a new key, the next save writes every entry afresh.
  const key = tape && row.version === SAVE_VERSION ? row.key : crypto.randomUUID();
  return { ...snapshot, key, tape: tape ?? blankTape(null) };
}

/** Kept with its recording, in case a person or a later version can make sense of it. */
export function setSaveAside(db: Database, slot: string): void {
  db.prepare('INSERT INTO damaged_saves SELECT ?, version, data, run_key FROM saves WHERE slot = ?').run(
    Date.now(),
    slot,
  );
  db.prepare('DELETE FROM saves WHERE slot = ?').run(slot);
}

/** The slot for a new run. It is the usual one, unless a newer build's save is in that, which must be left alone. */
export function slotToUse(db: Database, setup: RunSnapshot['state']['setup']): string {
  const saves = listSaves(db);
  const usual = slotFor(setup);
  const sameKind = saves.find(
    ({ snapshot }) => typeof snapshot === 'object' && slotFor(snapshot.state.setup) === usual,
  );
  return (
    sameKind?.slot ?? (saves.some(({ slot }) => slot === usual) ? `${usual} ${crypto.randomUUID()}` : usual)
  );
}
