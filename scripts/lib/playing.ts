import { createInterface } from 'node:readline/promises';
import { lacksDisplay } from './display';
import { FALLBACK_FLAG, FALLBACK_ORIGIN, findElectron, type Choice } from './electron';
import { sandboxFlags } from './sandbox';
import { ScriptError } from './script';

async function askToFallBack(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${FALLBACK_ORIGIN}\nUse it? [y/N] `).catch(() => 'no');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** The Electron on which a person is to play, and the flags to start it with. */
export async function prepareToPlay(
  args: readonly string[],
  choice: Omit<Choice, 'fallback' | 'mayFallBack'>,
): Promise<{ path: string; flags: string[] }> {
  const { path } = await findElectron({
    ...choice,
    fallback: args.includes(FALLBACK_FLAG),
    mayFallBack: askToFallBack,
  });
  if (lacksDisplay()) {
    throw new ScriptError('There is no display to play on: neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  return { path, flags: [...sandboxFlags(path, args), ...args.filter((arg) => arg !== FALLBACK_FLAG)] };
}
