// What release 1 stored opens whole, and plays as it did. See main/formats/testing/release-1.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay } from '@main/formats/testing/files';
import { sample, samplesIn, unpackSample } from '@main/formats/testing/samples';
import { verifyReplayFile } from '@main/replay';
import { dailyAttempts } from '@main/storage/boards';
import { databasePath } from '@main/storage/open';
import { tempFolder } from '@main/storage/testing/samples';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { history, launch } from './testing/launch';

const pinned = unpackSample('lived-in.json.gz');
const CONFIRMED = { verdict: 'confirmed', message: expect.stringMatching(/^Confirmed: /) };

function livedInFolder() {
  const folder = tempFolder();
  copyFileSync(sample('lived-in.db'), databasePath(folder));
  return folder;
}

async function exported(app, request, name, payload) {
  const path = (app.chosenPath = join(app.folder, name));
  await app.must(request, payload);
  return path;
}

const verdicts = new Map();

/** The database and the profile hold the sample replays too, and one recording need only be played once. */
function verdictOn(path) {
  const key = JSON.stringify(decodeReplay(readFileSync(path)));
  if (!verdicts.has(key)) verdicts.set(key, verifyReplayFile(path));
  return verdicts.get(key);
}

describe('replays', () => {
  const replays = samplesIn('replays');

  test.each(replays)('%s is Confirmed', (file) => {
    expect(verdictOn(sample('replays', file))).toEqual(CONFIRMED);
  });

  test('between them they use 6 challenges, 25 weapons, and the 7 items that take a command', () => {
    const all = replays.map((file) => decodeReplay(readFileSync(sample('replays', file))));
    const commands = all.flatMap(({ recording }) =>
      recording.entries.flatMap(({ command }) => command ?? []),
    );
    const kinds = (values) => new Set(values.filter(Boolean)).size;
    expect(kinds(all.map(({ result }) => result.setup.challenge))).toBe(6);
    expect(kinds(commands.map(({ weapon }) => weapon))).toBe(25);
    expect(kinds(commands.map(({ item }) => item))).toBe(7);
  });
});

describe('saves', () => {
  function folderWithSave({ key, version, data, entries }) {
    const folder = livedInFolder();
    const db = new Sqlite(databasePath(folder));
    db.exec('DELETE FROM save; DELETE FROM save_entries');
    db.prepare('INSERT INTO save VALUES (1, ?, ?, ?)').run(key, version, Buffer.from(data, 'base64'));
    const insert = db.prepare('INSERT INTO save_entries VALUES (?, ?)');
    db.transaction(() => entries.forEach((entry, at) => insert.run(at, Buffer.from(entry, 'base64'))))();
    db.close();
    return folder;
  }

  test('there is one in every phase that can be saved', () => {
    expect(new Set(samplesIn('saves').map((file) => unpackSample('saves', file).phase)).size).toBe(11);
  });

  test.each(samplesIn('saves'))('%s plays on as it would have', async (file) => {
    const { phase, rows, steps, result, hash } = unpackSample('saves', file);
    const app = await launch({ folder: folderWithSave(rows) });
    await app.must('continueRun');
    const { run } = app.game;
    expect(run.view.phase.kind).toBe(phase);
    for (const { tick, command } of steps) {
      while (run.view.tick < tick && !run.waiting) run.tick();
      expect(run.view.tick).toBe(tick);
      run.command(command);
    }
    while (!run.waiting) run.tick();
    expect(run.view.phase.result).toMatchObject(result);

    const { total } = await history(app);
    const replay = await exported(app, 'exportReplay', 'on.scorchreplay', { runId: total });
    expect(decodeReplay(readFileSync(replay)).recording.entries.at(-1).check).toBe(hash);
    expect(verdictOn(replay)).toEqual(CONFIRMED);
  });
});

describe('a lived-in profile', () => {
  const linesOf = (path) => readFileSync(path, 'utf8').split('\r\n');

  async function expectWhole(app) {
    expect(app.screen).toMatchObject({
      storageWarning: null,
      settings: pinned.settings,
      profile: {
        ...pinned.profile,
        progress: {
          ...pinned.profile.progress,
          challenges: expect.arrayContaining(pinned.profile.progress.challenges),
        },
      },
    });
    expect(app.game.storage.read(dailyAttempts)).toEqual(pinned.dailyAttempts);
    for (const [board, scores] of Object.entries(pinned.scores))
      expect(await app.must('scores', board)).toMatchObject(scores);
    for (const page of pinned.history)
      expect(await app.must('history', { page: page.page, sort: 'date', descending: false })).toMatchObject(
        page,
      );

    // Later releases may add columns after these.
    const released = linesOf(sample('lived-in.csv'));
    const lines = linesOf(await exported(app, 'exportHistory', 'history.csv'));
    expect(lines.map((line, row) => line.slice(0, released[row].length))).toEqual(released);

    for (const { id } of pinned.history.flatMap(({ runs }) => runs)) {
      const replay = await exported(app, 'exportReplay', `${id}.scorchreplay`, { runId: id });
      expect(verdictOn(replay)).toEqual(CONFIRMED);
    }
    await app.must('continueRun');
    expect(app.screen.view).toMatchObject({ setup: pinned.profile.suspended.setup, phase: { kind: 'shot' } });
  }

  test('opens whole as a database', async () => {
    await expectWhole(await launch({ folder: livedInFolder() }));
  });

  test('opens whole as an export', async () => {
    const app = await launch();
    app.chosenPath = sample('lived-in.scorchprofile');
    await app.must('chooseProfile');
    await app.must('importProfile');
    await expectWhole(app);
  });
});
