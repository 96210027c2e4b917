import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '@main/refusal';
import { replaceFile } from '@main/storage/files';
import type { FileKind, Host } from '../host';

export const dateStamp = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Asks where, and writes there. An older file of that name survives a write that fails. */
export async function exportFile(
  host: Host,
  kind: FileKind,
  baseName: string,
  contents: () => string,
): Promise<{ fileName: string } | null> {
  const path = await host.askWhereToSave(kind, baseName);
  if (path === null) return null;
  const text = contents();
  try {
    replaceFile(path, (draft) => {
      writeFileSync(draft, text);
    });
  } catch (error) {
    host.report(error);
    throw new Refusal(`${basename(path)} could not be written. Is the disk full, or the folder read-only?`);
  }
  return { fileName: basename(path) };
}
