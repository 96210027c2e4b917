import { mkdirSync } from 'node:fs';
import { boardFor } from '@main/app/modes';
import type { Progress } from '@main/progress';
import { lateTape } from '@main/replay/recording';
import { viewOf, type RunState } from '@main/sim';
import type { Settings } from '@shared/settings';
import { completeSettings, writeDocument } from './documents';
import { openAndMigrate } from './open';
import { addRun, type FinishedRun } from './runs';
import { writeSave } from './save';

export interface Preparation {
  /** Becomes the suspended run. Its replay starts here, so it cannot be verified. */
  state?: RunState;
  settings?: Partial<Settings>;
  progress?: Progress;
  runs?: FinishedRun[];
}

/** Writes a data folder as the game would, for tests, screenshots and the benchmark. The game never calls it. */
export function prepareDataFolder(
  folder: string,
  { state, settings, progress, runs = [] }: Preparation,
): void {
  mkdirSync(folder, { recursive: true });
  const db = openAndMigrate(folder);
  db.transaction(() => {
    if (settings) writeDocument(db, 'settings', completeSettings(settings));
    if (progress) writeDocument(db, 'progress', progress);
    for (const run of runs) addRun(db, run);
    if (state) {
      const board = boardFor(viewOf(state).setup, []);
      writeSave(db, { key: crypto.randomUUID(), board, fixedSeed: false, state, tape: lateTape() });
    }
  })();
  db.close();
}
