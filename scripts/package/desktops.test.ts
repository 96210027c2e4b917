// What a package, or a checkout, needs on systems other than this one.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import manifest from '../../package.json';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'scorched test '));
});
afterEach(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text, { mode: 0o755 });
}

it.runIf(process.platform === 'linux').each([
  ['on', 0, '--seed=a b\n'],
  ['off', 1, '--no-sandbox\n--seed=a b\n'],
])('starts the tar.gz with the sandbox %s where unshare exits with %i', (_, code, args) => {
  cpSync('scripts/package/start.sh', join(folder, 'start.sh'));
  write('chrome-sandbox', '');
  write(manifest.name, `#!/bin/sh\nprintf '%s\\n' "$@"`);
  write('bin/unshare', `#!/bin/sh\nexit ${code}`);
  const env = { PATH: `${folder}/bin:${process.env.PATH}` };
  const options = { env, encoding: 'utf8', stdio: 'pipe' };
  expect(execFileSync(join(folder, 'start.sh'), ['--seed=a b'], options)).toBe(args);
});

it('has the deb ask for the libraries that SQLite’s binary needs', () => {
  const binary = readFileSync('node_modules/better-sqlite3/prebuilds/linux-x64.node', 'latin1');
  const newest = (pattern) => Math.max(...[...binary.matchAll(pattern)].map(([, minor]) => Number(minor)));
  const gccOf = { 29: 11, 30: 12, 31: 13 };
  const config = readFileSync('electron-builder.yml', 'utf8');
  expect(config).toContain(`- libc6 (>= 2.${newest(/GLIBC_2\.(\d+)/g)})`);
  expect(config).toContain(`- libstdc++6 (>= ${gccOf[newest(/GLIBCXX_3\.4\.(\d+)/g)]})`);
});

it('admits only the Nodes that can require an ES module, as Electron’s installer and Vite do', () => {
  const { engines } = JSON.parse(readFileSync('node_modules/vite/package.json', 'utf8'));
  expect(manifest.engines.node).toBe(engines.node);
});

it('checks sources out with LF, and frozen samples as they are, where Git would write CRLF', () => {
  const files = { 'main/index.ts': 'a\nb\n', 'main/formats/testing/release-1/lived-in.csv': 'a\r\nb\r\n' };
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'pipe' });
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  for (const [name, text] of Object.entries(files)) write(name, text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=copy/');
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(folder, 'copy', name), 'utf8')).toBe(text);
});
