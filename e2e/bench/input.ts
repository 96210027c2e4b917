// From a real key press to the frame in which the barrel is drawn at its new angle.
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { DEFAULT_KEYS } from '@shared/content/controls';
import { takeAim } from '../support/player';
import { battleScene } from '../support/scenes';
import { ScriptError } from '../../scripts/lib/script';
import type { Findings } from './figures';
import { median } from './meters';
import { withGame } from './subjects';

/** Nothing else on the stage is turned by such an angle. */
const FIRST_ANGLE = 50.3;
const PRESSES = 20;
/** Not a whole number of frames, so that presses fall at all points between two. */
const BETWEEN_MS = 207;

interface Trace {
  /** When each key went down, as the system stamped it. */
  keys: number[];
  /** Each animation frame: its own stamp, and when it really ran. */
  frames: { stamp: number; ranAt: number }[];
  /** The first drawing of anything turned to each angle, by tenths of a degree. */
  firstDrawn: Record<number, { stamp: number; at: number }>;
}

/** Watches the transforms that reach the canvas, which needs no help from the game. */
const startTrace = (page: Page) =>
  page.evaluateHandle(() => {
    const trace: Trace = { keys: [], frames: [], firstDrawn: {} };
    addEventListener('keydown', ({ timeStamp }) => trace.keys.push(timeStamp), { capture: true });
    void (async () => {
      for (;;)
        trace.frames.push({ stamp: await new Promise(requestAnimationFrame), ranAt: performance.now() });
    })();

    const { prototype } = CanvasRenderingContext2D;
    const setTransform = Reflect.get(prototype, 'setTransform');
    prototype.setTransform = function (this: CanvasRenderingContext2D, ...matrix: unknown[]) {
      const tenths = (Math.atan2(-Number(matrix[1]), Number(matrix[0])) * 1800) / Math.PI;
      if (Math.abs(tenths - Math.round(tenths)) < 1e-4) {
        trace.firstDrawn[Math.round(tenths)] ??= {
          stamp: Number(document.timeline.currentTime),
          at: performance.now(),
        };
      }
      Reflect.apply(setTransform, this, matrix);
    };
    return trace;
  });

function lagOf({ keys, frames, firstDrawn }: Trace, press: number): { frames: number; ms: number } {
  const pressedAt = keys[press] ?? NaN;
  const drawn = firstDrawn[Math.round((FIRST_ANGLE + press + 1) * 10)];
  if (!drawn || !(drawn.at > pressedAt))
    throw new ScriptError(`Press ${press + 1} was not seen to turn the barrel.`);
  // Stamps are rounded, hence the millisecond of slack.
  const waited = frames.filter(({ stamp, ranAt }) => ranAt > pressedAt && stamp < drawn.stamp + 1);
  return { frames: waited.length, ms: drawn.at - pressedAt };
}

export function measureInput(): Promise<Findings> {
  const run = battleScene({ rules: 1, round: 5, crackCells: 100, dice: ['success'] });
  return withGame({ run, settings: { renderer: 'canvas' } }, async (game) => {
    await takeAim(game, { angle: FIRST_ANGLE, power: 60 });
    const handle = await startTrace(game.page);
    for (let press = 0; press < PRESSES; press++) {
      await game.page.keyboard.press(DEFAULT_KEYS.angleLeft);
      await delay(BETWEEN_MS);
    }
    const trace = await handle.jsonValue();
    const lags = Array.from({ length: PRESSES }, (_, press) => lagOf(trace, press));
    return {
      figures: { inputFrames: Math.max(...lags.map(({ frames }) => frames)) },
      readings: { inputMedianMs: median(lags.map(({ ms }) => ms)) },
    };
  });
}
