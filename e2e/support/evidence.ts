// What a failed test leaves behind. The text goes into the report, which is all that CI keeps.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { TestInfo } from '@playwright/test';
import type { Game } from './game';

const SCREENSHOT_PATIENCE_MS = 10_000;
const PULSE_PATIENCE_MS = 3000;

export function logOf({ dataFolder }: Game): string {
  const path = join(dataFolder, 'logs', 'main.log');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** A click hangs alike when the page's own thread is stuck and when the GPU process is. This tells which. */
async function pulseOf({ page }: Game): Promise<string> {
  const comes = (answer: Promise<unknown>): Promise<boolean> =>
    Promise.race([answer.then(() => true), delay(PULSE_PATIENCE_MS, false)]).catch(() => false);
  if (!(await comes(page.evaluate(() => null)))) return 'The page does not answer.';
  const draws = await comes(page.evaluate(() => new Promise(requestAnimationFrame)));
  return draws ? 'The page answers and draws.' : 'The page answers, but is given no frames.';
}

export async function keepEvidence(game: Game, testInfo: TestInfo): Promise<void> {
  const log = logOf(game);
  if (log) await testInfo.attach('main.log', { body: log });
  if (!game.isRunning) return;
  await testInfo.attach('pulse', { body: await pulseOf(game) });
  // A crashed or frozen page has no picture to give, which is evidence too.
  await game.page
    .screenshot({ path: testInfo.outputPath('failure.png'), timeout: SCREENSHOT_PATIENCE_MS })
    .catch((error: unknown) => testInfo.attach('no screenshot', { body: String(error) }));
}
