import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';

/** Has `write` fill a draft, then puts that at `path` in one step: a crash leaves the old file or the new. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = `${path}.draft`;
  rmSync(draft, { force: true });
  try {
    write(draft);
    const file = openSync(draft, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
