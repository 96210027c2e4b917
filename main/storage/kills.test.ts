import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { listBackups } from './backups';
import { databasePath } from './open';
import { isSound } from './recovery';
import { readLifetime } from './lifetime';
import { readSave } from './saves';
import { peek } from './sqlite';
import { tempFolder } from './testing/samples';

const KILLS = 200;
const LANES = 2;
const BUY = { type: 'buy', ware: 'missile' };
const SCRIPT = [BUY, BUY, BUY, { type: 'abandon' }];
/** Starting a run is a commit too. */
const COMMITS_A_RUN = SCRIPT.length + 1;

const env = { PATH: process.env.PATH, NODE_PATH: resolve('node_modules'), ELECTRON_RUN_AS_NODE: '1' };
/** Plain Node starts several times as fast as Electron's, but an old one cannot load SQLite's stock binary. */
const plainNodeWorks =
  spawnSync('node', ['-e', `require('better-sqlite3')(':memory:')`], { env }).status === 0;
const node = plainNodeWorks ? 'node' : process.execPath;

/** One file, because a process is started for every kill. */
async function bundleWriter() {
  const outDir = tempFolder();
  await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: { '@shared': resolve('shared'), '@main': resolve('main') } },
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      outDir,
      ssr: resolve('main/storage/testing/writer.ts'),
      minify: true,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  });
  return join(outDir, 'writer.cjs');
}

/** Returns how many results the writer had seen. */
async function killWhileWriting(writer, folder, delayMs) {
  const child = spawn(node, [writer, folder, JSON.stringify(SCRIPT)], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let seen = 0;
  child.stdout.on('data', (dots) => (seen += dots.length));
  child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), delayMs));
  const [, signal] = await once(child, 'close');
  expect(signal).toBe('SIGKILL');
  return seen;
}

/** Read-only, so that the next writer is the one to meet the unfinished log. */
const countCommits = (folder) =>
  peek(databasePath(folder), (db) => {
    const rows = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
    const { totalRuns } = readLifetime(db);
    const save = readSave(db, 'survival');
    const purchases = save?.tape.entries.length ?? 0;
    expect(isSound(db, true)).toBe(true);
    expect([rows('runs'), rows('replays'), rows('saved_entries')]).toEqual([totalRuns, totalRuns, purchases]);
    expect(save?.state.phase.basket.missile ?? 0).toBe(purchases);
    return totalRuns * COMMITS_A_RUN + (save ? 1 + purchases : 0);
  });

it(`loses nothing and counts nothing twice in ${KILLS} hard kills`, async () => {
  const writer = await bundleWriter();
  const delays = fc.sample(fc.noBias(fc.nat(20)), { seed: 7, numRuns: KILLS });

  const lane = async () => {
    const folder = tempFolder();
    for (let commits = 0; delays.length > 0;) {
      const seen = await killWhileWriting(writer, folder, delays.pop());
      const now = countCommits(folder);
      // The kill may fall between a commit and its dot.
      expect([seen, seen + 1]).toContain(now - commits);
      commits = now;
    }
    expect(listBackups(folder).map((path) => peek(path, (db) => isSound(db, true)))).not.toContain(false);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
});
