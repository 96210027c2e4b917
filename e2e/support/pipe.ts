// Chromium's debugging pipe. Unlike Playwright's own launcher it needs neither Node's inspector, which a
// package has fused off, nor a network.
import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import type { ConnectOverCDPTransport } from '@playwright/test';

export interface Piped {
  child: ChildProcess;
  transport: ConnectOverCDPTransport;
}

export function spawnPiped(
  program: string,
  args: string[],
  options: { env: NodeJS.ProcessEnv; cwd?: string },
): Piped {
  const child = spawn(program, [...args, '--remote-debugging-pipe'], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [requests, answers] = child.stdio.slice(3) as [Writable, Readable];
  const transport: ConnectOverCDPTransport = {
    send: (message) => void requests.write(`${JSON.stringify(message)}\0`),
    close: () => void requests.end(),
  };

  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (log += text));

  let partial = '';
  answers.setEncoding('utf8').on('data', (text: string) => {
    const messages = (partial + text).split('\0');
    partial = messages.pop() ?? '';
    // A task each, as a socket would give them. Playwright starts to listen for some events only when an
    // answer has resolved, and would miss those that came in the same chunk.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message) as object));
  });
  // A broken pipe means that the program has ended, which is reported here.
  for (const pipe of [requests, answers]) pipe.on('error', () => undefined);
  child.once('exit', () => transport.onclose?.(`The program has ended.\n${log}`));

  return { child, transport };
}
