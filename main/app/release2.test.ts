// What release 2 stored opens whole, and plays as it did. See main/formats/testing/release-2.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay } from '@main/formats/testing/files';
import { samplesOfRelease } from '@main/formats/testing/samples';
import { verifyReplayFile } from '@main/replay';
import { databasePath } from '@main/storage/open';
import { tempFolder } from '@main/storage/testing/samples';
import { describe, expect, test } from 'vitest';
import { launch } from './testing/launch';

const { sample, samplesIn, unpackSample } = samplesOfRelease(2);
const pinned = unpackSample('lived-in.json.gz');

async function exportedReplay(app, runId) {
  app.chosenPath = join(app.folder, `${runId}.scorchreplay`);
  await app.must('exportReplay', { runId });
  return app.chosenPath;
}

/** Its commands and check values as text, which is far quicker to compare than the whole. */
function gistOf(path) {
  const { result, recording } = decodeReplay(readFileSync(path));
  return {
    result,
    entries: JSON.stringify(recording.entries.map(({ tick, command, check }) => [tick, command, check])),
  };
}

const OPENINGS = {
  database() {
    const folder = tempFolder();
    copyFileSync(sample('lived-in.db'), databasePath(folder));
    return launch({ folder });
  },
  async export() {
    const app = await launch();
    app.chosenPath = sample('lived-in.scorchprofile');
    await app.must('chooseProfile');
    await app.must('importProfile');
    return app;
  },
};

test.each(samplesIn('replays'))('the replay %s is Confirmed', (file) => {
  expect(verifyReplayFile(sample('replays', file)).verdict).toBe('confirmed');
});

describe.each(Object.entries(OPENINGS))('a lived-in %s', (_, open) => {
  test('opens whole', async () => {
    const app = await open();
    expect(app.screen).toMatchObject({ storageWarning: null, ...pinned.screen });
    for (const { request, payload, answer } of pinned.answers)
      expect(await app.must(request, payload), request).toMatchObject(answer);
    for (const [runId, file] of pinned.replays)
      expect(gistOf(await exportedReplay(app, runId))).toEqual(gistOf(sample('replays', file)));
  });

  test.each(pinned.saves)('plays its $slot on as it would have', async ({ slot, steps, result }) => {
    const app = await open();
    await app.must('continueRun', { slot });
    const { run } = app.game;
    for (const command of steps) {
      while (!run.waiting) run.tick();
      run.command(command);
    }
    while (!run.ended) run.tick();
    expect(run.view.phase.result).toMatchObject(result);
    expect(verifyReplayFile(await exportedReplay(app, pinned.replays.length + 1)).verdict).toBe('confirmed');
  });
});
