// All the work on files that may take long. Each task takes and gives plain data, so that it can run on another thread.
import { rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readLimited } from '@main/formats/envelope';
import { PROFILE_FORMAT } from '@main/formats/profile';
import {
  REPLAY_FORMAT,
  sealReplay,
  unpackReplay,
  unsealReplay,
  type PackedReplay,
} from '@main/formats/replay';
import { Refusal } from '@main/refusal';
import { developFilm } from '@main/replay/film';
import { backUp, type BackupKind } from '@main/storage/backups';
import { historyCsv } from '@main/storage/csv';
import { isHeld, replaceFile, replaceWithText, syncFile } from '@main/storage/files';
import { migrate } from '@main/storage/migrations';
import { isDamage, isDiskTrouble, openDraft, openReadable, type Readable } from '@main/storage/sqlite';
import { exportProfile, importProfile } from '@main/storage/transfer';
import type { JobView } from '@shared/ipc';
import { message } from '@shared/messages';
import type { Database } from 'better-sqlite3';

/** Throws once the job has been cancelled. */
export type OnProgress = (share: number) => void;

const isSystemError = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

async function using<Value>(db: Database, work: (db: Database) => Value | Promise<Value>): Promise<Value> {
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

/** In one transaction, so that it sees one moment however play goes on. */
const reading = <Value>(source: Readable, work: (db: Database) => Value | Promise<Value>): Promise<Value> =>
  using(openReadable(source).exec('BEGIN'), work);

/** An older file of that name survives a write that fails. */
function writeOut(path: string, contents: Iterable<string> | Uint8Array): void {
  try {
    if (contents instanceof Uint8Array) replaceFile(path, (draft) => writeFileSync(draft, contents));
    else replaceWithText(path, contents);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new Refusal(message(isHeld(error) ? 'files.held' : 'files.notWritten', { name: basename(path) }));
  }
}

/** The player never saw a stored replay as a file, so its faults are put more simply. */
function ofStored<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(message('replay.storedDamaged')) : error;
  }
}

export const TASKS = {
  exportProfile: ({ source, path }: { source: Readable; path: string }, onProgress: OnProgress) =>
    reading(source, async (db) => {
      const { text, replaysLeftOut } = await exportProfile(db, onProgress);
      writeOut(path, text);
      return { replaysLeftOut };
    }),

  exportHistory: ({ source, path }: { source: Readable; path: string }, onProgress: OnProgress) =>
    reading(source, (db) => writeOut(path, historyCsv(db, onProgress))),

  exportReplay({ replay, path }: { replay: PackedReplay; path: string }, onProgress: OnProgress) {
    ofStored(() => unpackReplay(replay, onProgress));
    writeOut(path, sealReplay(replay));
  },

  saveClip({ video, path }: { video: Uint8Array; path: string }) {
    writeOut(path, video);
  },

  /** Makes a database of the file, beside the real one, so that importing it can no longer fail for want of room. */
  async stageProfile({ path, draft }: { path: string; draft: string }, onProgress: OnProgress) {
    try {
      const preview = await using(openDraft(draft), (db) => {
        migrate(db);
        return importProfile(db, readLimited(PROFILE_FORMAT, path), onProgress);
      });
      // Here, so that the main thread has nothing to wait for when it adopts the draft.
      syncFile(draft);
      return preview;
    } catch (error) {
      rmSync(draft, { force: true });
      throw isDiskTrouble(error) || isSystemError(error) ? new Refusal(message('storage.noRoom')) : error;
    }
  },

  openReplay(from: { stored: PackedReplay } | { file: string | Uint8Array }, onProgress: OnProgress) {
    if ('stored' in from) return ofStored(() => developFilm(from.stored, onProgress));
    const bytes = typeof from.file === 'string' ? readLimited(REPLAY_FORMAT, from.file) : from.file;
    return developFilm(unsealReplay(bytes), onProgress);
  },

  /** Says whether it could. */
  backUp: ({ source, folder, kind }: { source: Readable; folder: string; kind: BackupKind }) =>
    using(openReadable(source), (db) => backUp(db, folder, kind)).then(
      () => true,
      (error: unknown) => {
        if (isDamage(error)) throw error;
        return false;
      },
    ),
} satisfies Record<JobView['kind'], unknown>;
