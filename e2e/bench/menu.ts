import { setTimeout as delay } from 'node:timers/promises';
import type { Findings } from './figures';
import { framesPerSecond, recordFrames } from './meters';
import { SAMPLE_MS, withGame, type Baseline } from './subjects';

export const measureMenu = (baseline: Baseline): Promise<Findings> =>
  withGame({}, async ({ page }) => {
    const menuFps = framesPerSecond(await recordFrames(page, () => delay(SAMPLE_MS)));
    return { figures: { menuFpsRatio: menuFps / baseline.fps }, readings: { menuFps } };
  });
