import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Refusal } from '@main/refusal';
import { message } from '@shared/messages';
import { EXTENSIONS, type FileKind, type Host } from '../host';

export const dateStamp = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Linux's dialogs add no extension, and without its own a file is hidden when it is to be opened. */
function withExtension(chosen: string, kind: FileKind): string {
  if (/^\.[a-z]+\d?$/i.test(extname(chosen))) return chosen;
  const path = `${chosen}.${EXTENSIONS[kind]}`;
  // The dialog has not asked about replacing this one.
  if (existsSync(path)) throw new Refusal(message('files.exists', { name: basename(path) }));
  return path;
}

/** Asks where, and has `write` write there. Null if either is cancelled. */
export async function exportFile(
  host: Host,
  kind: FileKind,
  baseName: string,
  write: (path: string) => Promise<object | null>,
): Promise<{ fileName: string } | null> {
  const chosen = await host.askWhereToSave(kind, baseName);
  if (chosen === null) return null;
  const path = withExtension(chosen, kind);
  return (await write(path)) && { fileName: basename(path) };
}
