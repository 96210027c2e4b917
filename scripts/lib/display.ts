import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Socket } from 'node:net';
import { ScriptError } from './script';
import { needPrograms } from './system-packages';

/** Holds the largest window under test: 2560 × 1080, or 1280 × 720 at scale 2. */
const SCREEN = '2600x1500x24';

export const lacksDisplay = (): boolean =>
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** With no display, starts an Xvfb that lasts as long as this process, and points `DISPLAY` at it. */
export async function ensureDisplay(): Promise<void> {
  if (!lacksDisplay()) return;
  needPrograms('Xvfb');
  // Xvfb picks a free number, and writes it out once it is ready for clients.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => server.kill());
  const answer: unknown[] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!Buffer.isBuffer(answer[0])) throw new ScriptError('Xvfb did not start.');
  process.env.DISPLAY = `:${answer[0].toString().trim()}`;
  if (server.stdout instanceof Socket) server.stdout.unref();
  server.unref();
}
