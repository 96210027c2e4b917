import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { replaceFile } from './files';

/** How many of each kind are kept. Routine ones never push out the others. */
export const BACKUPS_KEPT = { routine: 5, 'before-import': 3, 'before-migration': 3 };
export type BackupKind = keyof typeof BACKUPS_KEPT;

const backupFolder = (folder: string): string => join(folder, 'backups');

/** Numbered, not dated, so that a wrong clock cannot reorder them. */
function backupNames(folder: string): string[] {
  if (!existsSync(backupFolder(folder))) return [];
  return readdirSync(backupFolder(folder))
    .filter((name) => /^\d+-[a-z-]+\.db$/.test(name))
    .sort((a, b) => parseInt(b) - parseInt(a));
}

/** Paths, newest first. */
export const listBackups = (folder: string): string[] =>
  backupNames(folder).map((name) => join(backupFolder(folder), name));

/** `VACUUM INTO` reads every row, so a damaged database fails here and pushes out no good backup. */
export function backUp(db: Database, folder: string, kind: BackupKind): void {
  mkdirSync(backupFolder(folder), { recursive: true });
  const number = String(parseInt(backupNames(folder)[0] ?? '0') + 1).padStart(6, '0');
  replaceFile(join(backupFolder(folder), `${number}-${kind}.db`), (draft) =>
    db.prepare('VACUUM INTO ?').run(draft),
  );
  const ofKind = listBackups(folder).filter((path) => path.endsWith(`-${kind}.db`));
  for (const path of ofKind.slice(BACKUPS_KEPT[kind])) rmSync(path);
}

/** Every copy of the profile: backups, and databases that were set aside as damaged. */
export function deleteCopies(folder: string): void {
  for (const name of ['backups', 'damaged'])
    rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
}

/** What a game that was killed had not finished writing. */
export function deleteDrafts(folder: string): void {
  for (const place of [folder, backupFolder(folder)].filter((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  ))
    for (const name of readdirSync(place))
      if (/\.db\.draft/.test(name)) rmSync(join(place, name), { force: true });
}
