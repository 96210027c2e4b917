import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { devDependencies, name } from '../../package.json';
import { appEnvironment } from '../lib/electron';
import { prepareToPlay } from '../lib/playing';
import { run, ScriptError, tell } from '../lib/script';

/** electron-builder refuses `electron` as a dependency, so its package is installed here, in the user's cache. */
function fetchElectronPackage(): string | null {
  const { electron } = devDependencies;
  const cache = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache');
  const folder = join(cache, name, `electron-${electron.replace('^', '')}`);
  const fetched = join(folder, 'node_modules/electron');
  // npm writes this last.
  if (existsSync(join(folder, 'package-lock.json')) && existsSync(fetched)) return fetched;

  tell(`Fetching Electron's installer into ${folder}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { electron } }));
  const flags =
    '--prefix=. --global=false --package-lock --ignore-scripts --no-audit --no-fund --loglevel=error';
  try {
    // On Windows, npm is a batch file, which only a shell can start.
    run(`npm install ${flags}`, [], { cwd: folder, shell: true, stdio: ['ignore', 2, 2] });
    return fetched;
  } catch (error) {
    if (error instanceof ScriptError) return null;
    throw error;
  }
}

/** Starts the game that is in `root`, and returns its exit code. */
export async function play(root: string, args: string[], retry: string): Promise<number> {
  const { path, flags } = await prepareToPlay(args, { retry, root, officialPackage: fetchElectronPackage });
  const game = spawn(path, [root, ...flags], { env: appEnvironment(), stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => game.kill(signal));
  const [code] = (await once(game, 'exit')) as [number | null];
  return code ?? 1;
}
