// Does the main process keep answering while a huge profile is exported and imported?
import { join } from 'node:path';
import { runTrial } from '@main/bots/trial';
import { longHistory, prepareDataFolder } from '@main/storage/prepare';
import { answerFileDialogs } from '../support/files';
import { temporaryFolder } from '../support/game';
import type { Findings } from './figures';
import { watchSilence } from './meters';
import { ask, withGame } from './subjects';

const RUNS = 100_000;
const STEPS = ['exportHistory', 'exportProfile', 'chooseProfile', 'importProfile'] as const;

export function measureTransfer(): Promise<Findings> {
  const dataFolder = temporaryFolder();
  prepareDataFolder(dataFolder, { runs: longHistory(runTrial({ bot: 'regular' }, '1').result, RUNS) });
  return withGame({ dataFolder }, async (game) => {
    // Each export replaces the last, and the profile is then read back.
    await answerFileDialogs(game, join(temporaryFolder(), 'export.scorchprofile'));
    const readings: Record<string, number> = {};
    let exportStallMs = 0;
    for (const step of STEPS) {
      const longestSilence = await watchSilence(game.app);
      const start = performance.now();
      await ask(game, step, undefined);
      readings[`${step}Seconds`] = (performance.now() - start) / 1000;
      exportStallMs = Math.max(exportStallMs, (readings[`${step}StallMs`] = await longestSilence()));
    }
    return { figures: { exportStallMs }, readings };
  });
}
