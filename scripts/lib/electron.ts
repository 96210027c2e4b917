// Finds the Electron to run: one named in the environment, the official one, or the fallback.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { outputOf, run, ScriptError, tell } from './script';
import { needLibrariesOf, needPrograms } from './system-packages';

export const FALLBACK_FLAG = '--fallback-electron';
export const FALLBACK_ORIGIN =
  "The fallback is Electron 33 from a third party's npm package, pinned by checksum: see docs/building.md.";

/** What the binaries that come with better-sqlite3 need. */
const SQLITE_NODE_API = 10;

export interface Electron {
  path: string;
  version: string;
}

export interface Choice {
  fallback: boolean;
  /** Asked when the official Electron cannot be downloaded. */
  mayFallBack: () => boolean | Promise<boolean>;
  /** The command that asks for the fallback, for the failure message. */
  retry: string;
  /** The game's folder. By default, the working one. */
  root?: string;
  /** Finds the npm package `electron`, or fails to. By default, the checkout's. */
  officialPackage?: () => string | null;
}

export async function findElectron({
  fallback,
  mayFallBack,
  retry,
  root = '.',
  officialPackage = () => 'node_modules/electron',
}: Choice): Promise<Electron> {
  const path = fallback ? fallbackBinary(root) : (namedBinary() ?? officialBinary(officialPackage()));
  if (path) return prepare(path, root);

  tell('The official Electron could not be downloaded.');
  if (!hasFallback)
    throw new ScriptError('Check the connection, or set ELECTRON_EXEC_PATH to an Electron binary.');
  if (await mayFallBack()) return prepare(fallbackBinary(root), root);
  throw new ScriptError(`Check the connection, or use the fallback:\n\n  ${retry}\n\n${FALLBACK_ORIGIN}`);
}

/** For tests and measurements, which fall back by themselves. */
export const findTestElectron = (fallback: boolean): Promise<Electron> =>
  findElectron({ fallback, mayFallBack: () => true, retry: '' });

/**
 * Runs a script on Electron's own Node, where SQLite is sure to load, as it is not on Node 20.
 * The script finds the same Electron in `ELECTRON_EXEC_PATH`.
 */
export function runOnElectronNode({ path }: Electron, args: readonly string[]): void {
  run(path, args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ELECTRON_EXEC_PATH: path } });
}

export function runScriptOnElectronNode(electron: Electron, file: string, args: readonly string[]): void {
  runOnElectronNode(electron, ['--require', 'tsx/cjs', file, ...args]);
}

/** The environment in which Electron starts as an app. Editors built on Electron leak the variable that it drops. */
export function appEnvironment(): Record<string, string> {
  const entries = Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE');
  return Object.fromEntries(entries.map(([name, value]) => [name, value ?? '']));
}

export function namedBinary(): string | null {
  const { ELECTRON_EXEC_PATH: binary, ELECTRON_OVERRIDE_DIST_PATH: folder } = process.env;
  const executable = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[
    process.platform as string
  ];
  const path = binary || (folder && join(folder, executable ?? 'electron'));
  if (!path) return null;
  if (!existsSync(path)) {
    const variable = binary ? 'ELECTRON_EXEC_PATH' : 'ELECTRON_OVERRIDE_DIST_PATH';
    throw new ScriptError(`${variable} names an Electron that is not there: ${path}`);
  }
  return resolve(path);
}

/** Its installer returns at once when the binary is already there. */
function officialBinary(folder: string | null): string | null {
  if (folder === null) return null;
  const pathFile = join(folder, 'path.txt');
  if (!existsSync(pathFile)) tell('Downloading the official Electron');
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 2, 'pipe'],
    encoding: 'utf8',
  });
  if (status === 0) return resolve(folder, 'dist', readFileSync(pathFile, 'utf8'));
  tell(/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr);
  return null;
}

const hasFallback = process.platform === 'linux' && process.arch === 'x64';

function fallbackBinary(root: string): string {
  if (!hasFallback) throw new ScriptError('The fallback Electron exists only for Linux x64.');
  tell(`Using the fallback Electron. ${FALLBACK_ORIGIN}`);
  needPrograms('unzip');
  return outputOf('bash', ['scripts/fallback-electron/electron.sh'], { cwd: root });
}

function prepare(path: string, root: string): Electron {
  needLibrariesOf(path);
  const versions = JSON.parse(
    outputOf(path, ['-p', 'JSON.stringify(process.versions)'], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    }),
  ) as { electron?: string; napi: string };
  if (!versions.electron) throw new ScriptError(`${path} is not Electron.`);

  if (Number(versions.napi) < SQLITE_NODE_API) {
    needPrograms('g++', 'make', 'python3');
    run('bash', ['scripts/fallback-electron/sqlite.sh'], { cwd: root });
  }
  tell(`Electron ${versions.electron}: ${path}`);
  return { path, version: versions.electron };
}
