import type { Database } from 'better-sqlite3';
import { readProgress, readSettings, writeDocument } from './documents';
import { versionOf } from './migrations';
import { readReplay, writeReplay } from './replays';
import { addDailyAttempt, addRun, dailyAttempts, findRun, lastRunId } from './runs';
import { copyTable, peek } from './sqlite';

/** This many unreadable runs in a row are taken for the end of the table. */
const LONGEST_GAP = 1000;

/** Any read of a damaged file may fail, and that must cost no more than what was being read. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function rescueRuns(from: Database, to: Database): number {
  let rescued = 0;
  for (let id = lastRunId(to) + 1, gap = 0; gap < LONGEST_GAP; id++, gap++) {
    const run = attempt(() => findRun(from, id));
    if (!run) continue;
    addRun(to, run, id);
    const replay = attempt(() => readReplay(from, id));
    if (replay) writeReplay(to, id, replay);
    rescued++;
    gap = 0;
  }
  return rescued;
}

function rescue(from: Database, to: Database): number {
  const rescued = rescueRuns(from, to);
  // The backup's suspended run has ended since, and must not be played and scored again.
  if (rescued > 0) to.exec('DELETE FROM save');
  const parts = [
    () => {
      for (const table of ['save', 'save_entries']) copyTable(from, to, table);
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

/** Copies into `to` what can still be read of a damaged file and is newer. Returns how many runs that was. */
export function salvage(damagedPath: string, to: Database): number {
  const readDamaged = (from: Database): number => {
    // Lets SQLite read a file that is shorter than its header says.
    from.unsafeMode().pragma('writable_schema = ON');
    return versionOf(from) === versionOf(to) ? to.transaction(rescue)(from, to) : 0;
  };
  return attempt(() => peek(damagedPath, readDamaged)) ?? 0;
}
