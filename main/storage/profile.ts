// Everything that a player has, as one file.
import { emptyProgress, progressSchema } from '@main/progress';
import { boardSchema } from '@shared/ipc';
import type { ProfilePreview } from '@shared/records';
import { count, runResultSchema } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { completeSettings, readProgress, readSettings, writeDocument } from './documents';
import { seal, unseal, type FileFormat } from './envelope';
import { readReplay, writeReplay } from './replays';
import { addDailyAttempt, addRun, dailyAttempts, everyRun } from './runs';
import { readPackedSave, writePackedSave } from './save';
import { emptyTables } from './sqlite';

export const PROFILE_FORMAT: FileFormat = {
  kind: 'profile',
  version: 1,
  maxBytes: 256 * 2 ** 20,
  maxUnpackedBytes: 448 * 2 ** 20,
};
/** Leaves room under both limits for the results of a hundred thousand runs. */
const REPLAY_BUDGET_BYTES = 128 * 2 ** 20;

/** The last millisecond of the year 9999. */
const timestamp = count.max(253_402_300_799_999);
const bytes = z.string().transform((text): Uint8Array => Buffer.from(text, 'base64'));
const base64 = (data: Uint8Array): string => Buffer.from(data).toString('base64');

const profileSchema = z.object({
  exportedAt: timestamp,
  settings: z.unknown().transform(completeSettings),
  progress: progressSchema,
  dailyAttempts: z.array(z.iso.date()),
  runs: z.array(
    z.object({
      timestamp,
      board: boardSchema.nullable(),
      fixedSeed: z.boolean(),
      result: runResultSchema,
      replay: z.object({ version: count, data: bytes }).nullable(),
    }),
  ),
  save: z.object({ key: z.string(), version: count, data: bytes, entries: z.array(bytes) }).nullable(),
});
export type ProfileData = z.output<typeof profileSchema>;

/** When the replays are too many for one file, the oldest are left out. Their runs never are. */
export function exportProfile(
  db: Database,
  budget = REPLAY_BUDGET_BYTES,
): { text: string; replaysLeftOut: number } {
  let replaysLeftOut = 0;
  const newestFirst = [...everyRun(db)].reverse().map(({ id, hasReplay, ...run }) => {
    const replay = hasReplay && budget > 0 ? readReplay(db, id) : undefined;
    budget -= replay?.data.length ?? 0;
    if (hasReplay && !replay) replaysLeftOut++;
    return { ...run, replay: replay ? { ...replay, data: base64(replay.data) } : null };
  });
  const save = readPackedSave(db);
  const profile: z.input<typeof profileSchema> = {
    exportedAt: Date.now(),
    settings: readSettings(db),
    progress: readProgress(db) ?? emptyProgress(),
    dailyAttempts: dailyAttempts(db),
    runs: newestFirst.reverse(),
    save: save && { ...save, data: base64(save.data), entries: save.entries.map(base64) },
  };
  return { text: seal(PROFILE_FORMAT, {}, profile), replaysLeftOut };
}

const fileSchema = z.object({ data: profileSchema });

export const decodeProfile = (file: Uint8Array): ProfileData => unseal(PROFILE_FORMAT, fileSchema, file).data;

export const previewProfile = ({ exportedAt, runs, progress, save }: ProfileData): ProfilePreview => ({
  exportedAt,
  runs: runs.length,
  bestRound: runs.reduce((best, { result }) => Math.max(best, result.stats.roundsSurvived), 0),
  achievements: progress.earned.length,
  hasSuspendedRun: save !== null,
});

/** Call it inside a transaction. The lifetime statistics are counted afresh from the runs. */
export function replaceProfile(db: Database, profile: ProfileData): void {
  emptyTables(db);
  writeDocument(db, 'settings', profile.settings);
  writeDocument(db, 'progress', profile.progress);
  for (const date of profile.dailyAttempts) addDailyAttempt(db, date);
  for (const run of profile.runs) {
    const id = addRun(db, run);
    if (run.replay) writeReplay(db, id, run.replay);
  }
  if (profile.save) writePackedSave(db, profile.save);
}
