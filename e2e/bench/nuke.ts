// The heaviest moment that the game has.
import { setTimeout as delay } from 'node:timers/promises';
import { DEFAULT_KEYS } from '@shared/content/controls';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { TRACK } from '@shared/content/madness';
import type { GameEvent } from '@shared/events';
import { readyShot } from '../support/player';
import { battleScene, findShot } from '../support/scenes';
import type { Findings } from './figures';
import { framesPerSecond, longestFrameMs, recordFrames } from './meters';
import { withGame, type Baseline } from './subjects';

const CELLS = 200;
/** The fire outlasts the last burst by about this. */
const AFTERGLOW_MS = 1000;

const burstsIn = (events: GameEvent[]): number => events.filter(({ type }) => type === 'cellBurst').length;

export function measureNuke(baseline: Baseline): Promise<Findings> {
  const run = battleScene({
    rules: 1,
    round: 12,
    madness: TRACK.lastSlot,
    crackCells: CELLS,
    oneCrack: true,
    health: 1000,
    enemyHealth: 1000,
    stock: { nuke: 1 },
    dice: ['success', 'success', 'success'],
  });
  let shotTicks = 0;
  const shot = findShot(
    run,
    (events, after) => {
      shotTicks = after.tick - run.tick;
      return burstsIn(events) >= CELLS && !events.some(({ type }) => type === 'tankDestroyed');
    },
    'nuke',
  );

  return withGame({ run }, async (game) => {
    await readyShot(game, shot);
    const burstTimes = await game.page.evaluateHandle(() => {
      const times: number[] = [];
      window.scorched.onPush((push) => {
        if (
          push.type === 'frame' &&
          push.events.some(({ type }) => type === 'blast' || type === 'cellBurst')
        ) {
          times.push(performance.now());
        }
      });
      return times;
    });
    let times: number[] = [];
    let nukeCells = 0;
    const frames = await recordFrames(game.page, async () => {
      await game.press(DEFAULT_KEYS.act);
      await delay((1000 * shotTicks) / TICKS_PER_SECOND);
      await game.waitFor(({ tick }) => tick >= run.tick + shotTicks);
      times = await burstTimes.jsonValue();
      nukeCells = (await game.events('cellBurst')).length;
      await delay(AFTERGLOW_MS);
    });

    // The quiet flight would flatter the average, so it counts only towards the longest frame.
    const [from, to] = [Math.min(...times), Math.max(...times) + AFTERGLOW_MS];
    const nukeFps = framesPerSecond(
      frames.filter((time, index) => (frames[index + 1] ?? time) > from && time <= to),
    );
    return {
      figures: { worstFpsRatio: nukeFps / baseline.fps, worstFrameMs: longestFrameMs(frames) },
      readings: { nukeFps, nukeCells, nukeSeconds: (to - from) / 1000 },
    };
  });
}
