import { slotFor } from '@main/formats/save';
import type { Database } from 'better-sqlite3';
import { addDailyAttempt, dailyAttempts } from './boards';
import { readProgress, readSettings, writeDocument } from './documents';
import { versionOf } from './migrations';
import { readReplay, writeReplay } from './replays';
import { addRun, findRun, lastRunId } from './runs';
import { deleteSave } from './saves';
import { copyTable, isFailedWrite, peek } from './sqlite';

/** This many unreadable runs in a row are taken for the end of the table. */
const LONGEST_GAP = 1000;

/**
 * Any read of a damaged file may fail, or give what cannot be stored. That must cost no more than what was being read.
 * A full disk is another matter: it stops the rescue, so that it can be tried again.
 */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (isFailedWrite(error)) throw error;
    return undefined;
  }
}

/** Says whether there is one. */
function rescueRun(from: Database, to: Database, id: number): boolean {
  const run = findRun(from, id);
  if (!run) return false;
  addRun(to, run, id);
  // The backup's suspended run of this kind has ended since, and must not be played and scored again.
  if ('result' in run) deleteSave(to, slotFor(run.result.setup));
  attempt(() => {
    const replay = readReplay(from, id);
    if (replay) writeReplay(to, id, replay);
  });
  return true;
}

function rescueRuns(from: Database, to: Database): number {
  let rescued = 0;
  for (let id = lastRunId(to) + 1, gap = 0; gap < LONGEST_GAP; id++, gap++) {
    if (!attempt(() => to.transaction(rescueRun)(from, to, id))) continue;
    rescued++;
    gap = 0;
  }
  return rescued;
}

/** Call it inside a transaction of `to`. Returns how many runs it rescued. */
export function rescue(from: Database, to: Database): number {
  const rescued = rescueRuns(from, to);
  const parts = [
    () => {
      copyTable(from, to, 'saves');
      attempt(to.transaction(() => copyTable(from, to, 'saved_entries')));
    },
    () => {
      for (const date of dailyAttempts(from)) addDailyAttempt(to, date);
    },
    () => {
      const progress = readProgress(from);
      if (progress) writeDocument(to, 'progress', progress);
    },
    () => {
      writeDocument(to, 'settings', readSettings(from));
    },
  ];
  for (const part of parts) attempt(to.transaction(part));
  return rescued;
}

/** A damaged file cannot be migrated, so views stand in for what version 1 lacked. */
function readAsCurrent(from: Database): void {
  from.exec(`
    CREATE TEMP VIEW runs AS SELECT *, 1 AS version, '' AS name, 'survival' AS kind FROM main.runs;
    CREATE TEMP VIEW saves AS SELECT 'survival', run_key, version, data FROM save;
    CREATE TEMP VIEW saved_entries AS SELECT run_key, position, save_entries.data FROM save, save_entries`);
}

/** Copies into `to` what can still be read of a damaged file and is newer. Returns how many runs that was. */
export function salvage(damagedPath: string, to: Database): number {
  const readDamaged = (from: Database): number => {
    // Lets SQLite read a file that is shorter than its header says.
    from.unsafeMode().pragma('writable_schema = ON');
    if (versionOf(from) === 1) readAsCurrent(from);
    return versionOf(from) <= versionOf(to) ? to.transaction(rescue)(from, to) : 0;
  };
  return attempt(() => peek(damagedPath, readDamaged)) ?? 0;
}
