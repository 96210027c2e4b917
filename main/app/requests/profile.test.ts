import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '@main/storage/backups';
import { databasePath } from '@main/storage/open';
import { readLifetime } from '@main/storage/runs';
import { peek } from '@main/storage/sqlite';
import { expect, it } from 'vitest';
import { finishShortRun, history, launch } from '../testing/launch';
import { unlockedFolder } from '../testing/unlocked';

async function veteran() {
  const app = await launch({ folder: unlockedFolder() });
  await app.must('changeSettings', { textSize: 'large' });
  await finishShortRun(app, { mode: 'daily' });
  await finishShortRun(app, { mode: 'seeded', commander: 'warden', seed: 'telltale' });
  await app.start();
  await app.send('startRound');
  await app.must('leave');
  app.chosenPath = join(app.folder, 'me.scorchprofile');
  await app.must('exportProfile');
  return app;
}

async function newcomer(chosenPath) {
  const app = await launch();
  await finishShortRun(app);
  await app.must('leave');
  return Object.assign(app, { chosenPath });
}

it('moves a whole profile, showing what it holds and backing up first', async () => {
  const from = await veteran();
  const to = await newcomer(from.chosenPath);
  const achievements = from.game.progress.earned.length;
  expect(await to.must('chooseProfile')).toMatchObject({
    runs: 2,
    bestRound: 1,
    achievements,
    hasSuspendedRun: true,
  });
  expect((await history(to)).total).toBe(1);

  await to.must('importProfile');
  expect(to.screen).toEqual(from.screen);
  expect(await history(to)).toEqual(await history(from));
  const backup = listBackups(to.folder).find((path) => path.includes('before-import'));
  expect(peek(backup, readLifetime).totalRuns).toBe(1);

  await to.must('continueRun');
  await to.send('abandon');
  for (const runId of [1, 3]) {
    await to.must('watchReplay', { runId });
    expect(to.screen.session.replay.verifiable).toBe(true);
  }
});

it('imports nothing after a bad file, even if a good one was chosen before it', async () => {
  const app = await newcomer((await veteran()).chosenPath);
  await app.must('chooseProfile');
  writeFileSync(app.chosenPath, readFileSync(app.chosenPath).subarray(0, 2000));
  expect(await app.ask('chooseProfile')).toEqual({ ok: false, reason: expect.stringContaining('cut short') });
  expect(await app.ask('importProfile')).toMatchObject({ ok: false });
  expect((await history(app)).total).toBe(1);
});

it('imports nothing when no backup can be made', async () => {
  const app = await newcomer((await veteran()).chosenPath);
  rmSync(join(app.folder, 'backups'), { recursive: true });
  writeFileSync(join(app.folder, 'backups'), 'in the way');
  await app.must('chooseProfile');
  expect(await app.ask('importProfile')).toEqual({ ok: false, reason: expect.stringContaining('backed up') });
  expect((await history(app)).total).toBe(1);
});

it('erases everything, from the backups and the free pages too', async () => {
  const app = await veteran();
  await app.must('eraseAll');
  expect(app.screen).toEqual((await launch()).screen);
  expect(listBackups(app.folder)).toEqual([]);
  expect(readFileSync(databasePath(app.folder)).includes('telltale')).toBe(false);
});
