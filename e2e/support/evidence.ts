// What a failed test leaves behind. The text goes into the report, which is all that CI keeps.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestInfo } from '@playwright/test';
import type { Game } from './game';

const SCREENSHOT_PATIENCE_MS = 10_000;

export function logOf({ dataFolder }: Game): string {
  const path = join(dataFolder, 'logs', 'main.log');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

export async function keepEvidence(game: Game, testInfo: TestInfo): Promise<void> {
  const log = logOf(game);
  if (log) await testInfo.attach('main.log', { body: log });
  if (!game.isRunning) return;
  // A crashed or frozen page has no picture to give, which is evidence too.
  await game.page
    .screenshot({ path: testInfo.outputPath('failure.png'), timeout: SCREENSHOT_PATIENCE_MS })
    .catch((error: unknown) => testInfo.attach('no screenshot', { body: String(error) }));
}
