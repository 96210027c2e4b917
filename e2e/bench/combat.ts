// Ordinary combat over cracked ground: frame rate, memory and IPC traffic; then the cost of a pause.
import { setTimeout as delay } from 'node:timers/promises';
import type { RunState } from '@main/sim';
import { DEFAULT_KEYS } from '@shared/content/controls';
import { FIELD_WIDTH } from '@shared/content/field';
import { sum } from '@shared/math';
import { battleScene, findShot, finishExchange } from '../support/scenes';
import { planExchanges, playOut, type Step } from './exchanges';
import type { Findings } from './figures';
import { countIpcBytes, cpuPercent, framesPerSecond, longestFrameMs, memoryMb, recordFrames } from './meters';
import { measureBaseline, SAMPLE_MS, SETTLE_MS, withGame, type Baseline } from './subjects';

const CELLS = 100;
const FULL_HD = { width: 1920, height: 1080 };

const cellCount = (state: RunState): number => state.battle?.crackCells.length ?? 0;

/** Exchanges whose shells land in the enemy's half, and which never leave fewer than `CELLS` cells. */
const planCombat = (start: RunState): Step[] =>
  planExchanges(start, 2, (state) =>
    findShot(state, (events, after) => {
      if (!events.some((event) => event.type === 'blast' && event.at.x > FIELD_WIDTH / 2)) return false;
      const lost = [...events, ...finishExchange(after)].map((event) =>
        event.type === 'ruptured' ? event.cells : event.type === 'sealed' ? event.cellIds.length : 0,
      );
      return cellCount(state) - sum(lost) >= CELLS;
    }),
  );

/** With some cells to spare, and hulls that outlast the exchanges. */
const combatScene = (): RunState =>
  battleScene({
    rules: 1,
    round: 5,
    madness: 6,
    crackCells: CELLS * 1.1,
    health: 500,
    enemyHealth: 500,
  });

export async function measureFullHd(): Promise<Findings> {
  const baseline = await measureBaseline(FULL_HD);
  const run = combatScene();
  const steps = planCombat(run);
  return withGame({ run, size: FULL_HD }, async (game) => {
    const frames = await recordFrames(game.page, () => playOut(game, steps, run.tick));
    const fullHdFps = framesPerSecond(frames);
    return {
      figures: { fullHdFpsRatio: fullHdFps / baseline.fps },
      readings: {
        fullHdFps,
        fullHdLongestFrameMs: longestFrameMs(frames),
        fullHdCanvasWidth: Number(await game.page.locator('canvas[data-renderer]').getAttribute('width')),
      },
    };
  });
}

export function measureCombat(baseline: Baseline): Promise<Findings> {
  const run = combatScene();
  const steps = planCombat(run);
  return withGame({ run }, async (game) => {
    const ipcBytes = await countIpcBytes(game.app);
    const frames = await recordFrames(game.page, () => playOut(game, steps, run.tick));
    const [combatFps, combatMemoryMb] = [framesPerSecond(frames), await memoryMb(game.app)];
    const view = await game.view();
    const ipcBytesPerTick = (await ipcBytes()) / (view.tick - run.tick);

    await game.press(DEFAULT_KEYS.pause);
    await game.button('Resume').waitFor();
    await delay(SETTLE_MS);
    return {
      figures: {
        combatFpsRatio: combatFps / baseline.fps,
        combatFrameMs: longestFrameMs(frames),
        memoryRatio: combatMemoryMb / baseline.memoryMb,
        ipcBytesPerTick,
        pausedCpuPercent: await cpuPercent(game.app, SAMPLE_MS),
      },
      readings: {
        combatFps,
        combatLongestFrameMs: longestFrameMs(frames),
        combatMemoryMb,
        combatCellsAtStart: cellCount(run),
        combatCellsAtEnd: Object.keys(view.battle?.cracks ?? {}).length,
      },
    };
  });
}
