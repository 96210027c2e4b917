// The suspended run: one snapshot, and beside it the recording so far, which only ever grows.
import { actionSchema } from '@main/replay/action';
import { entrySchema, lateTape, type Tape } from '@main/replay/recording';
import { runStateSchema, type RunState } from '@main/sim';
import { boardSchema, type Board } from '@shared/ipc';
import { count } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { pack, unpack } from './packing';

export const SAVE_VERSION = 1;
const MAX_UNPACKED_BYTES = 16 * 2 ** 20;
/** A save is written at every command, so speed matters more than size. */
const FASTEST = 1;

export interface SavedRun {
  /** Tells this run's entries from those of any other. */
  key: string;
  /** Null when unranked. */
  board: Board | null;
  fixedSeed: boolean;
  state: RunState;
  tape: Tape;
}

const snapshotSchema = z.object({
  board: boardSchema.nullable(),
  fixedSeed: z.boolean(),
  state: runStateSchema,
  tape: z.unknown(),
});
const tapeSchema = z.object({ rules: count.nullable(), length: count, action: actionSchema });

/** The rows as they stand, for moving a save without understanding it. */
export interface PackedSave {
  key: string;
  version: number;
  data: Uint8Array;
  entries: Uint8Array[];
}

export const hasSave = (db: Database): boolean => db.prepare('SELECT 1 FROM save').get() !== undefined;

export function deleteSave(db: Database): void {
  db.exec('DELETE FROM save; DELETE FROM save_entries');
}

/** `entries` go after the first `kept` of those already stored. */
export function writePackedSave(db: Database, { key, version, data, entries }: PackedSave, kept = 0): void {
  db.prepare('REPLACE INTO save VALUES (1, ?, ?, ?)').run(key, version, data);
  db.prepare('DELETE FROM save_entries WHERE position >= ?').run(kept);
  const insert = db.prepare('INSERT INTO save_entries VALUES (?, ?)');
  for (const [index, entry] of entries.entries()) insert.run(kept + index, entry);
}

export function readPackedSave(db: Database): PackedSave | null {
  const row = db
    .prepare<[], Omit<PackedSave, 'entries'>>('SELECT run_key AS key, version, data FROM save')
    .get();
  const entries = db.prepare<[], Uint8Array>('SELECT data FROM save_entries ORDER BY position').pluck();
  return row ? { ...row, entries: entries.all() } : null;
}

/** Call it inside a transaction. It asks the database what it lacks, so it is right after a recovery too. */
export function writeSave(db: Database, { key, tape: { entries, ...tape }, ...run }: SavedRun): void {
  const stored = db
    .prepare<[string], number | null>(
      'SELECT (SELECT max(position) + 1 FROM save_entries) FROM save WHERE run_key = ?',
    )
    .pluck()
    .get(key);
  const kept = Math.min(stored ?? 0, entries.length);
  const data = pack({ ...run, tape: { ...tape, length: entries.length } }, FASTEST);
  const added = entries.slice(kept).map((entry) => pack(entry, FASTEST));
  writePackedSave(db, { key, version: SAVE_VERSION, data, entries: added }, kept);
}

/** Null when the recording is damaged. */
function unpackTape(stored: unknown, packedEntries: Uint8Array[]): Tape | null {
  try {
    const { rules, length, action } = tapeSchema.parse(stored);
    const entries = packedEntries.map((entry) => entrySchema.parse(unpack(entry, MAX_UNPACKED_BYTES)));
    return entries.length === length ? { rules, entries, action } : null;
  } catch {
    return null;
  }
}

function unpackSnapshot({ version, data }: PackedSave): z.infer<typeof snapshotSchema> | null {
  try {
    return version === SAVE_VERSION ? snapshotSchema.parse(unpack(data, MAX_UNPACKED_BYTES)) : null;
  } catch {
    return null;
  }
}

/** Enough for the menu, without the cost of unpacking the recording. */
export function readSavedState(db: Database): RunState | 'damaged' | null {
  const save = readPackedSave(db);
  return save && (unpackSnapshot(save)?.state ?? 'damaged');
}

/** A damaged recording costs the replay so far, never the run. */
export function readSave(db: Database): SavedRun | null {
  const save = readPackedSave(db);
  const snapshot = save && unpackSnapshot(save);
  if (!snapshot) return null;
  const tape = unpackTape(snapshot.tape, save.entries);
  return tape
    ? { ...snapshot, key: save.key, tape }
    : { ...snapshot, key: crypto.randomUUID(), tape: lateTape() };
}

/** Kept, in case a person or a later version can make sense of it. */
export function setSaveAside(db: Database): void {
  db.prepare('INSERT INTO damaged_saves SELECT ?, version, data FROM save').run(Date.now());
  deleteSave(db);
}
