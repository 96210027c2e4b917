// Files of every format that has shipped must open for ever. Those of version 1 are older than its last tuning,
// so their replays are Refuted, and stand as samples of playing from keyframes.
import { copyFileSync, readFileSync } from 'node:fs';
import { history, launch } from '@main/app/testing/launch';
import { verifyReplayFile } from '@main/replay';
import { expect, it } from 'vitest';
import { databasePath } from './open';
import { writePackedSave } from './saves';
import { fixture, tempFolder } from './testing/samples';

const RELEASED = [1, 2];
const isConfirmed = (version) => version > 1;

async function expectShellToLand(app) {
  await app.must('continueRun');
  expect(app.screen.view).toMatchObject({ setup: { seed: 'frozen' }, phase: { kind: 'shot' } });
  app.settle();
  expect(app.events).toContainEqual(expect.objectContaining({ type: 'shotResolved' }));
}

async function expectReplayToPlay(app, version) {
  expect(app.screen.session.replay.verifiable).toBe(isConfirmed(version));
  await app.must('replaySpeed', 8);
  app.settle();
  expect(app.events).toContainEqual(expect.objectContaining({ type: 'tankDestroyed' }));
  expect(app.screen.view.phase.result).toMatchObject({ cause: 'abandoned', stats: { roundsSurvived: 2 } });
}

async function expectFrozenProfile(app, version) {
  expect(app.screen).toMatchObject({
    storageWarning: null,
    settings: { textSize: 'large' },
    profile: { lifetime: { totalRuns: 1, bestRound: 2, lifetimeEnemiesDestroyed: 1 } },
  });
  expect(app.game.progress.earned).not.toEqual([]);
  expect(await app.must('scores', 'standard')).toMatchObject([{ roundsSurvived: 2 }]);
  await app.must('watchReplay', { runId: (await history(app)).runs[0].id });
  await expectReplayToPlay(app, version);
  app.events.length = 0;
  await expectShellToLand(app);
}

it.each(RELEASED)('opens a database of version %i', async (version) => {
  const folder = tempFolder();
  copyFileSync(fixture(`database-${version}.db`), databasePath(folder));
  await expectFrozenProfile(await launch({ folder }), version);
});

it.each(RELEASED)('resumes a save of version %i', async (version) => {
  const app = await launch();
  const data = readFileSync(fixture(`save-${version}.json.gz`));
  app.game.storage.write((db) =>
    writePackedSave(db, { slot: 'survival', key: 'frozen', version, data, entries: [] }),
  );
  await expectShellToLand(app);
});

it.each(RELEASED)('plays a replay of version %i', async (version) => {
  const app = await launch();
  app.chosenPath = fixture(`replay-${version}.scorchreplay`);
  expect(verifyReplayFile(app.chosenPath).verdict).toBe(isConfirmed(version) ? 'confirmed' : 'refuted');
  await app.must('openReplay', null);
  await expectReplayToPlay(app, version);
});

it.each(RELEASED)('imports a profile of version %i', async (version) => {
  const app = await launch();
  app.chosenPath = fixture(`profile-${version}.scorchprofile`);
  await app.must('chooseProfile');
  await app.must('importProfile');
  await expectFrozenProfile(app, version);
});
