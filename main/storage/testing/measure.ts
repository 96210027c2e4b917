// npx tsx main/storage/testing/measure.ts
// Prints the figures of docs/data.md.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeReplay } from '@main/replay/file';
import { verifyReplay } from '@main/replay/verify';
import { HISTORY_PAGE_SIZE } from '@shared/records';
import { historyCsv } from '../csv';
import { databasePath } from '../open';
import { prepareDataFolder } from '../prepare';
import { decodeProfile, exportProfile, replaceProfile } from '../profile';
import { readHistory, topScores } from '../runs';
import { Storage } from '../storage';
import { botRun, ownerOf } from './botRun';

const RUNS = 100_000;

/** Processor time too, since it says more on a busy machine. */
function timed(label, action) {
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  const value = action();
  const { user, system } = process.cpuUsage(cpuAtStart);
  console.log(
    `${label}: ${(performance.now() - start).toFixed(1)} ms, ${((user + system) / 1000).toFixed(1)} ms of processor`,
  );
  return value;
}

const folder = mkdtempSync(join(tmpdir(), 'scorched-measure-'));
let storage = new Storage(folder);
const results = ['1', '2', '3', '4', '5'].map((seed) => {
  const { run, recording } = botRun(ownerOf(storage), 'regular', seed);
  const replay = { result: run.view.phase.result, recording };
  const size = Math.round(encodeReplay(replay).length / 1024);
  timed(`Verify a replay of ${replay.result.stats.roundsSurvived} rounds, ${size} KB`, () =>
    verifyReplay(replay),
  );
  return replay.result;
});
storage.close();

const runs = Array.from({ length: RUNS }, (_, index) => {
  const result = results[index % results.length];
  const stats = { ...result.stats, totalDamageDealt: (index * 7919) % 5000 };
  return { timestamp: index * 60_000, board: 'standard', fixedSeed: false, result: { ...result, stats } };
});
prepareDataFolder(folder, { runs });
console.log(`${RUNS} runs, ${Math.round(statSync(databasePath(folder)).size / 2 ** 20)} MB`);

storage = timed('Open', () => new Storage(folder));
timed('Top ten', () => storage.read((db) => topScores(db, 'standard')));
for (const sort of ['date', 'rounds', 'damage']) {
  for (const page of [0, RUNS / HISTORY_PAGE_SIZE]) {
    timed(`History by ${sort}, page ${page}`, () =>
      storage.read((db) => readHistory(db, { page, sort, descending: true })),
    );
  }
}
timed('Export the CSV', () => storage.read(historyCsv));
const { text } = timed('Export the profile', () => storage.read(exportProfile));
timed('Import it', () => storage.write((db) => replaceProfile(db, decodeProfile(Buffer.from(text)))));
timed('Back up and close', () => storage.close());
rmSync(folder, { recursive: true });
console.log(`Load average ${loadavg()[0].toFixed(1)}`);
