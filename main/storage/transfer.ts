// A whole database to a profile file, and back.
import { readProfile, withinBounds, writeProfile, type ProfileRun } from '@main/formats/profile';
import { emptyProgress } from '@main/progress';
import type { ProfilePreview } from '@shared/records';
import type { Database } from 'better-sqlite3';
import { addDailyAttempt, dailyAttempts } from './boards';
import { readProgress, readSettings, writeDocument } from './documents';
import { readLifetime } from './lifetime';
import { readReplay, writeReplay } from './replays';
import { addRun, countRuns, everyRun } from './runs';
import { readPackedSaves, writePackedSave } from './saves';

/** Leaves room under the file's limits for the results of a hundred thousand runs. */
const REPLAY_BUDGET_BYTES = 128 * 2 ** 20;

/** When the replays are too many for one file, the oldest are left out. Their runs never are. */
export async function exportProfile(
  db: Database,
  onProgress: (share: number) => void,
  budget = REPLAY_BUDGET_BYTES,
): Promise<{ text: Iterable<string>; replaysLeftOut: number }> {
  const leftOut = db
    .prepare<[number], number>(
      'SELECT run_id FROM (SELECT run_id, sum(length(data)) OVER (ORDER BY run_id DESC) AS size FROM replays) WHERE size > ? ORDER BY run_id DESC',
    )
    .pluck()
    .all(budget);
  function* runs(): Generator<ProfileRun> {
    for (const { id, hasReplay, ...run } of everyRun(db, onProgress))
      yield withinBounds({
        ...run,
        replay: (hasReplay && id > (leftOut[0] ?? 0) && readReplay(db, id)) || null,
      });
  }
  const head = {
    exportedAt: Date.now(),
    settings: readSettings(db),
    progress: readProgress(db) ?? emptyProgress(),
    dailyAttempts: dailyAttempts(db),
  };
  return { text: await writeProfile(head, readPackedSaves(db), runs()), replaysLeftOut: leftOut.length };
}

/** Fills an empty database, which is of no use if this throws. The lifetime statistics are counted afresh. */
export async function importProfile(
  db: Database,
  file: Uint8Array,
  onProgress: (share: number) => void,
): Promise<ProfilePreview> {
  let hasSuspendedRun = false;
  db.exec('BEGIN');
  const {
    exportedAt,
    settings,
    progress,
    dailyAttempts: attempts,
  } = await readProfile(file, {
    progress: onProgress,
    run(run) {
      const id = addRun(db, run);
      if (run.replay) writeReplay(db, id, run.replay);
    },
    save(save) {
      hasSuspendedRun = true;
      writePackedSave(db, save);
    },
  });
  writeDocument(db, 'settings', settings);
  writeDocument(db, 'progress', progress);
  for (const date of attempts) addDailyAttempt(db, date);
  db.exec('COMMIT');
  const { bestRound } = readLifetime(db);
  return {
    exportedAt,
    runs: countRuns(db),
    bestRound,
    achievements: progress.earned.length,
    hasSuspendedRun,
  };
}
