import { close, closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { inBlocks } from '@main/formats/packing';

/** On Windows a virus scanner holds a new file for a moment, and a rename then fails. */
const RENAME_WAITS_MS = [20, 50, 100, 250, 500];

export const isHeld = (error: unknown): boolean =>
  process.platform === 'win32' &&
  error instanceof Error &&
  'code' in error &&
  ['EPERM', 'EBUSY', 'EACCES'].includes(String(error.code));

export const draftOf = (path: string): string => `${path}.draft`;

export function syncFile(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Puts a finished draft at `path` in one step: a crash leaves the old file or the new. */
function adoptDraft(draft: string, path: string): void {
  syncFile(draft);
  for (const wait of [...RENAME_WAITS_MS, null]) {
    try {
      renameSync(draft, path);
      return;
    } catch (error) {
      if (wait === null || !isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

/**
 * As `adoptDraft`, without waiting while the system frees the old file, which takes a millisecond a megabyte.
 * Held open, that file is freed by the thread that closes it. Windows will not replace an open file.
 */
export function adoptDraftOverLarge(draft: string, path: string): void {
  const old = process.platform === 'win32' ? null : openSync(path, 'r');
  try {
    adoptDraft(draft, path);
  } catch (error) {
    // At once: a later close would drop the locks that SQLite takes when it opens the file again.
    if (old !== null) closeSync(old);
    throw error;
  }
  if (old !== null) close(old);
}

/** Has `write` fill a draft, then adopts that. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = draftOf(path);
  rmSync(draft, { force: true });
  try {
    write(draft);
    adoptDraft(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function replaceWithText(path: string, pieces: Iterable<string>): void {
  replaceFile(path, (draft) => {
    const file = openSync(draft, 'w');
    try {
      for (const block of inBlocks(pieces)) writeFileSync(file, block);
    } finally {
      closeSync(file);
    }
  });
}
