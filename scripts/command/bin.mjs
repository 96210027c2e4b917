#!/usr/bin/env node
// The command `scorched-earth`. Where npm ran no scripts, the package came without its build, and this makes it.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);
const root = join(import.meta.dirname, '../..');
const command = join(root, 'out/main/command.js');
const SOURCES = 'assets main renderer scripts shared electron.vite.config.ts tsconfig.json';
/** These check and package the game, and are most of the download. */
const NOT_FOR_BUILDING =
  /eslint|playwright|^@(types|electron)\/|^(dependency-cruiser|electron-builder|fast-check|knip|prettier|sharp|tsx|typescript|vitest)$/;

function buildingManifest() {
  const manifest = require('../../package.json');
  const tools = Object.entries(manifest.devDependencies).filter(([name]) => !NOT_FOR_BUILDING.test(name));
  return JSON.stringify({ ...manifest, devDependencies: Object.fromEntries(tools) });
}

/** In a copy, so that the tools go with it, and a build that is cut short is never taken for a whole one. */
function build() {
  const copy = mkdtempSync(join(root, '.build-'));
  const npm = (args) =>
    execSync(`npm ${args} --prefix=. --global=false`, { cwd: copy, stdio: ['ignore', 2, 2] });
  // Ctrl+C then stops npm alone, and the copy is still removed.
  const outliveNpm = () => undefined;
  process.on('SIGINT', outliveNpm);
  try {
    for (const name of SOURCES.split(' ')) cpSync(join(root, name), join(copy, name), { recursive: true });
    writeFileSync(join(copy, 'package.json'), buildingManifest());
    npm('install --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
    npm('exec --call "electron-vite build --logLevel warn"');
    rmSync(join(root, 'out'), { recursive: true, force: true });
    renameSync(join(copy, 'out'), join(root, 'out'));
  } finally {
    rmSync(copy, { recursive: true, force: true });
    process.off('SIGINT', outliveNpm);
  }
}

if (!existsSync(command)) {
  console.error(
    'This copy of the game came unbuilt. Fetching the tools and building it (a minute or two, once)',
  );
  try {
    build();
  } catch (error) {
    console.error(`\nCould not build the game in ${root}: ${error.message}`);
    process.exit(1);
  }
}
require(command);
