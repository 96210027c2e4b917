// Prints the figures of docs/data.md. The jobs run on a real thread, while this one notes its longest silence.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { encodeReplay, replayRepeating, slowReplay } from '@main/formats/testing/files';
import { createGauges } from '@main/jobs/gauges';
import { bundleWorker } from '@main/jobs/testing/bundle';
import { onThread } from '@main/jobs/thread';
import { HISTORY_PAGE_SIZE } from '@shared/records';
import { readHistory } from '../history';
import { longHistory, prepareDataFolder } from '../prepare';
import { Storage } from '../storage';
import { botRun, ownerOf } from './botRun';

const RUNS = 100_000;
const folder = mkdtempSync(join(tmpdir(), 'scorched-measure-'));
const worker = bundleWorker();
const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;

async function timed(label, work) {
  const silence = monitorEventLoopDelay({ resolution: 5 });
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20);
  const start = performance.now();
  silence.enable();
  const outcome = await work();
  const took = performance.now() - start;
  clearInterval(watch);
  const refusal = outcome?.refused?.id ?? outcome?.failed ?? '';
  console.log(
    `${label}: ${took.toFixed(0)} ms, silent for ${(silence.max / 1e6).toFixed(0)} ms, ${megabytes(peak)} ${refusal}`,
  );
}

const job = (label, kind, input) =>
  timed(label, () => onThread(worker, { kind, input, gauges: createGauges() }));

function replayFile(name, contents) {
  writeFileSync(join(folder, name), contents);
  return { file: join(folder, name) };
}

async function measure() {
  let storage = new Storage(folder);
  const { run, recording } = botRun(ownerOf(storage), 'regular', '1');
  const { result } = run.view.phase;
  storage.close();
  const honest = encodeReplay({ result, recording });
  await job(
    `A replay of ${result.stats.roundsSurvived} rounds, ${Math.round(honest.length / 1024)} KB`,
    'openReplay',
    replayFile('honest', honest),
  );
  await job(
    'Three million empty entries',
    'openReplay',
    replayFile('empty', replayRepeating(result, '{}', 3e6)),
  );
  await job('A million commands', 'openReplay', replayFile('long', slowReplay(result)));

  prepareDataFolder(folder, { runs: longHistory(result, RUNS) });
  storage = new Storage(folder);
  const source = storage.readable;
  console.log(`${RUNS} runs: ${megabytes(statSync(source).size)}`);
  for (const sort of ['date', 'rounds', 'damage'])
    await timed(`The last page by ${sort}`, () =>
      storage.read((db) => readHistory(db, { page: RUNS / HISTORY_PAGE_SIZE, sort, descending: true })),
    );
  const path = join(folder, 'export');
  await job('Exporting the CSV', 'exportHistory', { source, path });
  await job('Exporting the profile', 'exportProfile', { source, path });
  await job('Reading the profile', 'stageProfile', { path, draft: storage.draft });
  await job('A backup', 'backUp', { source, folder, kind: 'before-import' });
  await timed('Putting it in place', () => storage.adoptDraft());
  storage.close();
  for (const made of [folder, dirname(worker)]) rmSync(made, { recursive: true });
}

void measure();
