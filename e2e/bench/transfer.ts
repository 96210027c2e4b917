// Does the main process keep answering while a huge profile is exported and imported?
import { join } from 'node:path';
import { playUntil, standardSetup } from '@main/bots/play';
import { createBot } from '@main/bots';
import { createRun } from '@main/sim';
import { prepareDataFolder } from '@main/storage/prepare';
import type { FinishedRun } from '@main/storage/runs';
import { ScriptError } from '../../scripts/lib/script';
import { answerFileDialogs } from '../support/files';
import { temporaryFolder } from '../support/game';
import type { Findings } from './figures';
import { watchSilence } from './meters';
import { ask, withGame } from './subjects';

const RUNS = 100_000;
const STEPS = ['exportHistory', 'exportProfile', 'chooseProfile', 'importProfile'] as const;

/** One bot run, many times over, with dates and scores that differ. */
function history(): FinishedRun[] {
  const state = createRun(standardSetup('1'));
  playUntil(state, createBot('regular', '1'));
  if (state.phase.kind !== 'gameOver') throw new ScriptError('The run did not end.');
  const { result } = state.phase;
  return Array.from({ length: RUNS }, (_, index) => ({
    timestamp: index * 60_000,
    board: 'standard',
    fixedSeed: false,
    name: '',
    result: { ...result, stats: { ...result.stats, totalDamageDealt: (index * 7919) % 5000 } },
  }));
}

export function measureTransfer(): Promise<Findings> {
  const dataFolder = temporaryFolder();
  prepareDataFolder(dataFolder, { runs: history() });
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
