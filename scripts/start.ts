// npm start [-- --fallback-electron] [the game's own flags]
import { createInterface } from 'node:readline/promises';
import { lacksDisplay } from './lib/display';
import { appEnvironment, FALLBACK_FLAG, FALLBACK_ORIGIN, findElectron } from './lib/electron';
import { sandboxFlags } from './lib/sandbox';
import { buildApp, run, script, ScriptError } from './lib/script';

async function askToFallBack(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${FALLBACK_ORIGIN}\nUse it? [y/N] `).catch(() => 'no');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

script(async () => {
  const args = process.argv.slice(2);
  const electron = await findElectron({
    fallback: args.includes(FALLBACK_FLAG),
    mayFallBack: askToFallBack,
    retry: `npm start -- ${FALLBACK_FLAG}`,
  });
  if (lacksDisplay()) {
    throw new ScriptError('There is no display to play on: neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  const flags = [...sandboxFlags(electron.path, args), ...args.filter((arg) => arg !== FALLBACK_FLAG)];
  buildApp();
  run(electron.path, ['.', ...flags], { env: appEnvironment() });
});
