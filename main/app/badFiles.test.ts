// Both importers, on real threads with a small heap, against files that are wrong in every way.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unseal } from '@main/formats/envelope';
import { PROFILE_FORMAT } from '@main/formats/profile';
import { REPLAY_FORMAT } from '@main/formats/replay';
import { plant, sealed } from '@main/formats/testing/files';
import { bundleWorker } from '@main/jobs/testing/bundle';
import { onThread } from '@main/jobs/thread';
import { fixture } from '@main/storage/testing/samples';
import fc from 'fast-check';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { finishShortRun, history, launch } from './testing/launch';

/** A thread that outgrows this is ended, which the game reports as an error. */
const HEAP_MB = 160;
/** Far more than any takes, so that only work that grows with the fault can meet it. */
const MOST_MS_A_FILE = 20_000;
const HOLE = 'the place of the fault';

const worker = bundleWorker();
afterAll(() => rmSync(dirname(worker), { recursive: true }));

/** As JSON text, since some could not be held as values. */
const anyPart = fc.oneof(
  fc.constantFrom(
    'null',
    '""',
    '[]',
    '{}',
    '-1',
    '1e308',
    'true',
    '"constructor"',
    '{"__proto__":{"tick":1}}',
  ),
  fc.json({ maxDepth: 2 }),
  fc.nat(200).map(String),
  fc
    .constantFrom(
      () => `[${'{},'.repeat(3e6)}{}]`,
      () => `[${'{},'.repeat(9e4)}{}]`,
      () => `[${'-1e9,'.repeat(1.4e5)}0]`,
      () => `"${'x'.repeat(3e6)}"`,
      () => `{${Array.from({ length: 3e5 }, (_, key) => `"k${key}":1`).join()}}`,
      () => `${'['.repeat(1e6)}${']'.repeat(1e6)}`,
      () => `${'{"a":'.repeat(1e4)}1${'}'.repeat(1e4)}`,
      () => '['.repeat(5e6),
    )
    .map((make) => ({ make, toString: () => String(make) })),
  fc.constant({ make: () => `[${'[],'.repeat(2e6)}0]` }),
);
const anyPlace = fc.array(fc.noBias(fc.nat(999)), { minLength: 1, maxLength: 7 });

function spoil(format, file, place, part, isInHead) {
  const {
    head: { format: _name, version, data: _data, ...readable },
    packed,
  } = unseal(format, file);
  const body = JSON.parse(gunzipSync(packed).toString());
  plant(isInHead && readable.result ? readable : body, place, HOLE);
  const fill = (text) => text.replace(`"${HOLE}"`, () => part.make?.() ?? part);
  return fill(sealed({ ...format, version }, readable, gzipSync(fill(JSON.stringify(body)), { level: 1 })));
}

async function veteran() {
  const app = await launch();
  await finishShortRun(app);
  await app.start();
  await app.send('startRound');
  app.settle();
  await app.must('leave');
  return app;
}

async function watch(app) {
  const reply = await app.ask('openReplay', null);
  if (reply.ok) vi.advanceTimersByTime(3000);
  await app.must('leave');
  return reply;
}

describe.each([
  ['replay', REPLAY_FORMAT, ['exportReplay', { runId: 1 }], watch],
  ['profile', PROFILE_FORMAT, ['exportProfile'], (app) => app.ask('chooseProfile')],
])('a %s', (kind, format, exporting, open) => {
  it('with a huge, empty, wrong or deeply nested part is opened or refused, and changes nothing', async () => {
    const app = await veteran();
    app.chosenPath = join(app.folder, `mine.scorch${kind}`);
    await app.must(...exporting);
    const files = [readFileSync(fixture(`${kind}-1.scorch${kind}`)), readFileSync(app.chosenPath)];
    app.host.doJob = (job) => onThread(worker, job, HEAP_MB);
    const before = [app.screen.profile, app.screen.settings, await history(app)];
    const outcomes = new Set();

    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), anyPlace, anyPart, fc.boolean(), async (file, ...fault) => {
        writeFileSync(app.chosenPath, spoil(format, file, ...fault));
        const start = process.cpuUsage();
        outcomes.add((await open(app)).ok);
        expect(app.errors).toEqual([]);
        expect(process.cpuUsage(start).user / 1000).toBeLessThan(MOST_MS_A_FILE);
        expect([app.screen.profile, app.screen.settings, await history(app)]).toEqual(before);
      }),
      { seed: 4, numRuns: 20, endOnFailure: true },
    );
    expect(outcomes).toEqual(new Set([true, false]));
  });

  it('is opened or refused after any change to its bytes', async () => {
    const app = await veteran();
    const text = readFileSync(fixture(`${kind}-1.scorch${kind}`));
    app.chosenPath = join(app.folder, 'spliced');
    await fc.assert(
      fc.asyncProperty(
        fc.noBias(fc.nat(text.length)),
        fc.nat(200),
        fc.uint8Array(),
        async (at, cut, noise) => {
          writeFileSync(
            app.chosenPath,
            Buffer.concat([text.subarray(0, at), noise, text.subarray(at + cut)]),
          );
          await open(app);
          expect(app.errors).toEqual([]);
        },
      ),
      { seed: 3, numRuns: 50, endOnFailure: true },
    );
  });
});
