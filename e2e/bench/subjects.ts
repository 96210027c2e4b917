// The two things that are measured: the game, and the empty window that it is compared with.
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Payload, RequestName } from '@shared/ipc';
import { resizeWindow, startElectron, type Size } from '../support/electron';
import { Game, temporaryFolder, type LaunchOptions } from '../support/game';
import { ScriptError } from '../../scripts/lib/script';
import { framesPerSecond, memoryMb, recordFrames } from './meters';

export const EMPTY_WINDOW = join(__dirname, 'empty-window/main.js');
const SIZE = { width: 1280, height: 720 };
/** Time for start-up work to end, and for a scene to be baked. */
export const SETTLE_MS = 3000;
export const SAMPLE_MS = 6000;

export interface Baseline {
  fps: number;
  memoryMb: number;
}

export async function measureBaseline(size?: Size): Promise<Baseline> {
  const { app, page } = await startElectron([EMPTY_WINDOW, `--user-data-dir=${temporaryFolder()}`]);
  try {
    if (size) await resizeWindow(app, page, size);
    await delay(SETTLE_MS);
    const fps = framesPerSecond(await recordFrames(page, () => delay(SAMPLE_MS)));
    return { fps, memoryMb: await memoryMb(app) };
  } finally {
    await app.close();
  }
}

/** With default settings but for full motion, which a system preference could otherwise turn off. */
export async function withGame<Result>(
  options: LaunchOptions,
  use: (game: Game) => Promise<Result>,
): Promise<Result> {
  const game = await Game.launch({
    size: SIZE,
    ...options,
    settings: { reducedMotion: 'off', ...options.settings },
  });
  try {
    await delay(SETTLE_MS);
    const result = await use(game);
    if (game.errors.length > 0) throw new ScriptError(['The renderer failed:', ...game.errors].join('\n'));
    return result;
  } finally {
    await game.close();
  }
}

/** Sends what a key or a click would. Finding controls by role would cost frames that the game does not. */
export async function ask<Name extends RequestName>(
  game: Game,
  name: Name,
  payload: Payload<Name>,
): Promise<void> {
  const reply = await game.page.evaluate(([name, payload]) => window.scorched.request(name, payload), [
    name,
    payload,
  ] as [RequestName, Payload<RequestName>]);
  if (!reply.ok)
    throw new ScriptError(`The game refused ${JSON.stringify(payload ?? name)}: ${reply.reason}`);
}
