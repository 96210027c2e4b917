// Playwright's launcher would add the same long wait to both sides and flatter the ratio, so this speaks
// to Chromium directly.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { ConnectOverCDPTransport } from '@playwright/test';
import { electronBinary, PATIENCE_MS, PROJECT_ROOT } from '../support/electron';
import { temporaryFolder } from '../support/game';
import { spawnPiped } from '../support/pipe';
import { appEnvironment } from '../../scripts/lib/electron';
import { ScriptError } from '../../scripts/lib/script';
import type { Findings } from './figures';
import { median } from './meters';
import { EMPTY_WINDOW } from './subjects';

const LAUNCHES = 7;
const RETRY_MS = 10;

const MENU_IS_UP = `[...document.querySelectorAll('button')].some((button) => button.textContent.trim() === 'New Run')`;
const EMPTY_IS_UP = `document.title === 'Empty window'`;

/** An expression for the time at which the first frame with `condition` true has been drawn. */
const timeOfFrameWith = (condition: string): string => `(async () => {
  do await new Promise(requestAnimationFrame); while (!(${condition}));
  await new Promise(requestAnimationFrame);
  return Date.now();
})()`;

interface Answer {
  targetInfos?: { targetId: string; type: string; url: string }[];
  sessionId?: string;
  result?: { value?: unknown };
}
type Call = (method: string, params?: object, sessionId?: string) => Promise<Answer>;

/** A call that fails, as one does when its page navigates, answers with nothing. */
function callerOn(transport: ConnectOverCDPTransport): Call {
  const waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];
  transport.onmessage = ({ id = -1, result = {} }: { id?: number; result?: Answer }) =>
    waiting[id]?.resolve(result);
  transport.onclose = (reason) => {
    for (const { reject } of waiting) reject(new ScriptError(reason));
  };
  return (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      transport.send({ id: waiting.push({ resolve, reject }) - 1, method, params, sessionId });
    });
}

async function waitInPage(call: Call, expression: string): Promise<number> {
  for (;;) {
    await delay(RETRY_MS);
    const { targetInfos } = await call('Target.getTargets');
    const page = targetInfos?.find(({ type, url }) => type === 'page' && url.endsWith('index.html'));
    if (!page) continue;
    const { sessionId } = await call('Target.attachToTarget', { targetId: page.targetId, flatten: true });
    const { result } = await call('Runtime.evaluate', { expression, awaitPromise: true }, sessionId);
    if (typeof result?.value === 'number') return result.value;
  }
}

async function timeLaunch(app: string, dataFolder: string, condition: string): Promise<number> {
  const startedAt = Date.now();
  // Playwright runs the other measurements without the sandbox too.
  const args = [app, `--user-data-dir=${dataFolder}`, '--no-sandbox'];
  const { child, transport } = spawnPiped(electronBinary(), args, { env: appEnvironment() });
  const ended = once(child, 'exit');
  const watchdog = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
  try {
    return (await waitInPage(callerOn(transport), timeOfFrameWith(condition))) - startedAt;
  } finally {
    child.kill();
    await ended;
    clearTimeout(watchdog);
  }
}

export async function measureStartup(): Promise<Findings> {
  const [emptyFolder, gameFolder] = [temporaryFolder(), temporaryFolder()];
  const empty: number[] = [];
  const game: number[] = [];
  // By turns, so that a change in the machine's load falls on both.
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    empty.push(await timeLaunch(EMPTY_WINDOW, emptyFolder, EMPTY_IS_UP));
    game.push(await timeLaunch(PROJECT_ROOT, gameFolder, MENU_IS_UP));
  }
  const [emptyStartupMs, startupMs] = [median(empty.slice(1)), median(game.slice(1))];
  return {
    figures: { startupRatio: startupMs / emptyStartupMs },
    readings: { emptyStartupMs, startupMs, firstStartupMs: game[0] ?? NaN },
  };
}
