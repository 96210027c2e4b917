// Small values kept whole, as JSON.
import { parseJson } from '@main/formats/packing';
import { completeSettings } from '@main/formats/settings';
import { emptyProgress, progressSchema, type Progress } from '@main/progress';
import type { Settings } from '@shared/settings';
import type { Database } from 'better-sqlite3';
import { z } from 'zod';

const side = z.int().min(1).max(32_768);
const windowSizeSchema = z.object({ width: side, height: side, maximized: z.boolean() });
export type WindowSize = z.infer<typeof windowSizeSchema>;

interface Documents {
  settings: Settings;
  progress: Progress;
  window: WindowSize;
}

export function writeDocument<Name extends keyof Documents>(
  db: Database,
  name: Name,
  value: Documents[Name],
): void {
  db.prepare('REPLACE INTO documents VALUES (?, ?)').run(name, JSON.stringify(value));
}

const textOf = (db: Database, name: keyof Documents): string | undefined =>
  db.prepare<[string], string>('SELECT json FROM documents WHERE name = ?').pluck().get(name);

const readDocument = (db: Database, name: keyof Documents): unknown => parseJson(textOf(db, name) ?? '');

export const readSettings = (db: Database): Settings => completeSettings(readDocument(db, 'settings'));

export const readWindowSize = (db: Database): WindowSize | null =>
  windowSizeSchema.safeParse(readDocument(db, 'window')).data ?? null;

/** Null when it is damaged. */
export const readProgress = (db: Database): Progress | null =>
  textOf(db, 'progress') === undefined
    ? emptyProgress()
    : (progressSchema.safeParse(readDocument(db, 'progress')).data ?? null);
