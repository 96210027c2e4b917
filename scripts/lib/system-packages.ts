// Linux only: elsewhere Electron brings all that it needs.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isRoot, run, ScriptError, succeeds, tell } from './script';

const PACKAGE_OF_PROGRAM = {
  Xvfb: 'xvfb',
  unzip: 'unzip',
  'g++': 'g++',
  make: 'make',
  python3: 'python3',
  'dpkg-deb': 'dpkg',
  unshare: 'util-linux',
  setpriv: 'util-linux',
};

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

const isOnPath = (program: string): boolean =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

export function needPrograms(...programs: (keyof typeof PACKAGE_OF_PROGRAM)[]): void {
  const missing = programs.filter((program) => !isOnPath(program));
  if (missing.length === 0) return;
  install(
    missing,
    missing.map((program) => PACKAGE_OF_PROGRAM[program]),
  );
}

export function needLibrariesOf(binary: string): void {
  if (process.platform !== 'linux' || !isOnPath('ldd')) return;
  const { stdout } = spawnSync('ldd', [binary], { encoding: 'utf8' });
  const missing = stdout.match(/\S+(?= => not found)/g);
  if (missing) install([...new Set(missing)], ELECTRON_LIBRARIES);
}

/** Debian 13 and Ubuntu 24.04 renamed many libraries. */
const localName = (name: string): string =>
  succeeds('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;

function install(missing: string[], packages: string[]): void {
  const problem = `This system lacks ${missing.join(', ')}.`;
  const installArgs = (): string[] => [
    'install',
    '-y',
    '--no-install-recommends',
    ...packages.map(localName),
  ];

  if (!isOnPath('apt-get')) {
    throw new ScriptError(`${problem} Install your system's equivalents of Debian's ${packages.join(' ')}.`);
  }
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get ${installArgs().join(' ')}`;
    throw new ScriptError(`${problem} Run this, then try again:\n\n  ${command}\n`);
  }
  tell(`${problem} Installing ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env, stdio: ['ignore', 2, 2] });
  run('apt-get', [...installArgs(), '-qq'], { env, stdio: ['ignore', 2, 2] });
}
