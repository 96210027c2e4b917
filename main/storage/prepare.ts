import { mkdirSync } from 'node:fs';
import type { Tape } from '@main/formats/recording';
import { slotFor } from '@main/formats/save';
import { completeSettings } from '@main/formats/settings';
import type { Progress } from '@main/progress';
import { blankTape } from '@main/replay/recording';
import type { RunState } from '@main/sim';
import type { RunResult } from '@shared/run';
import type { Settings } from '@shared/settings';
import { boardFor } from './boards';
import { writeDocument } from './documents';
import { openAndMigrate } from './open';
import { addRun, type FinishedRun } from './runs';
import { writeSave } from './saves';

export interface Preparation {
  /** Becomes the suspended run. */
  state?: RunState;
  /** Its recording so far. Without one, its replay starts here and cannot be verified. */
  tape?: Tape;
  settings?: Partial<Settings>;
  progress?: Progress;
  runs?: (Omit<FinishedRun, 'name'> & Partial<FinishedRun>)[];
}

/** One run many times over, with dates and scores that differ. */
export const longHistory = (result: RunResult, count: number): FinishedRun[] =>
  Array.from({ length: count }, (_, index) => ({
    timestamp: index * 60_000,
    board: 'standard',
    fixedSeed: false,
    name: '',
    result: { ...result, stats: { ...result.stats, totalDamageDealt: (index * 7919) % 5000 } },
  }));

/** Writes a data folder as the game would, for tests, screenshots and the benchmark. The game never calls it. */
export function prepareDataFolder(
  folder: string,
  { state, tape = blankTape(null), settings, progress, runs = [] }: Preparation,
): void {
  mkdirSync(folder, { recursive: true });
  const db = openAndMigrate(folder);
  db.transaction(() => {
    if (settings) writeDocument(db, 'settings', completeSettings(settings));
    if (progress) writeDocument(db, 'progress', progress);
    for (const run of runs) addRun(db, { name: '', ...run });
    if (state) {
      const board = boardFor(db, state.setup);
      writeSave(db, slotFor(state.setup), {
        key: crypto.randomUUID(),
        board,
        fixedSeed: false,
        state,
        tape,
      });
    }
  })();
  db.close();
}
