// Ordinary combat over cracked ground: frame rate, memory and IPC traffic; then the cost of a pause.
import { setTimeout as delay } from 'node:timers/promises';
import type { RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import { DEFAULT_KEYS } from '@shared/content/controls';
import { FIELD_WIDTH, TICKS_PER_SECOND } from '@shared/content/field';
import { sum } from '@shared/math';
import type { Game } from '../support/game';
import { advance, battleScene, findShot, finishExchange, formality } from '../support/scenes';
import type { Findings } from './figures';
import { countIpcBytes, cpuPercent, framesPerSecond, longestFrameMs, memoryMb, recordFrames } from './meters';
import { ask, SAMPLE_MS, SETTLE_MS, withGame, type Baseline } from './subjects';

const CELLS = 100;
const EXCHANGES = 3;
const KEY_HOLD_MS = 600;

interface Step {
  command: Command;
  /** How long the game runs before it next waits. */
  ticks: number;
}

const cellCount = (state: RunState): number => state.battle?.crackCells.length ?? 0;

/** Exchanges whose shells land in the enemy's half, and which never leave fewer than `CELLS` cells. */
function planCombat(start: RunState): Step[] {
  const state = structuredClone(start);
  const steps: Step[] = [];
  const take = (command: Command): void => {
    const from = state.tick;
    advance(state, command);
    steps.push({ command, ticks: state.tick - from });
  };
  for (let exchange = 0; exchange < EXCHANGES; exchange++) {
    take({ type: 'roll', black: 2 });
    take(
      findShot(state, (events, after) => {
        if (!events.some((event) => event.type === 'blast' && event.at.x > FIELD_WIDTH / 2)) return false;
        const lost = [...events, ...finishExchange(after)].map((event) =>
          event.type === 'ruptured' ? event.cells : event.type === 'sealed' ? event.cellIds.length : 0,
        );
        return cellCount(state) - sum(lost) >= CELLS;
      }),
    );
    for (let next = formality(state); next; next = formality(state)) take(next);
  }
  return steps;
}

async function swingTurret({ page }: Game): Promise<void> {
  for (const key of [DEFAULT_KEYS.angleLeft, DEFAULT_KEYS.angleRight]) {
    await page.keyboard.press(key, { delay: KEY_HOLD_MS });
  }
}

async function playOut(game: Game, steps: Step[], startTick: number): Promise<void> {
  let due = startTick;
  for (const { command, ticks } of steps) {
    if (command.type === 'fire') await swingTurret(game);
    await ask(game, 'command', command);
    due += ticks;
    // Sleeping first keeps the polling out of the measurement.
    await delay((1000 * ticks) / TICKS_PER_SECOND);
    await game.waitFor(({ tick }) => tick >= due);
  }
}

export function measureCombat(baseline: Baseline): Promise<Findings> {
  // With some cells to spare, and hulls that outlast the exchanges.
  const run = battleScene({
    rules: 1,
    round: 5,
    madness: 6,
    crackCells: CELLS * 1.1,
    health: 500,
    enemyHealth: 500,
  });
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
