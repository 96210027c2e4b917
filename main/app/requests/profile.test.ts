import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { doJob } from '@main/jobs/job';
import { listBackups } from '@main/storage/backups';
import { databasePath } from '@main/storage/open';
import { readLifetime } from '@main/storage/lifetime';
import { openDraft, peek } from '@main/storage/sqlite';
import { tamper, wreckTable } from '@main/storage/testing/samples';
import { expect, it, vi } from 'vitest';
import { finishShortRun, history, launch } from '../testing/launch';
import { unlockedFolder } from '../testing/unlocked';

vi.mock('@main/storage/sqlite', { spy: true });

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

/** The next new database meets a real SQLITE_FULL once it has this many pages. */
async function leaveRoomFor(pages) {
  const real = await vi.importActual('@main/storage/sqlite');
  vi.mocked(openDraft).mockImplementationOnce((path) =>
    real.openDraft(path).exec(`PRAGMA max_page_count = ${pages}`),
  );
}

it.each(['eraseAll', 'chooseProfile'])(
  'refuses %s when the disk fills during it, with nothing changed',
  async (request) => {
    const app = await newcomer((await veteran()).chosenPath);
    const backups = listBackups(app.folder);
    await leaveRoomFor(3);
    expect(await app.ask(request)).toEqual({ ok: false, reason: expect.stringContaining('disk is full') });
    expect(await app.ask('importProfile')).toMatchObject({ ok: false });
    expect(listBackups(app.folder)).toEqual(backups);
    app.kill();
    expect((await history(await launch(app))).total).toBe(1);
  },
);

it('has an import on disk when it says so', async () => {
  const app = await newcomer((await veteran()).chosenPath);
  await app.must('chooseProfile');
  await app.must('importProfile');
  app.kill();
  expect((await history(await launch(app))).total).toBe(2);
});

it.each(['exportProfile', 'exportHistory', 'chooseProfile'])(
  'shows %s as a job, and leaves nothing of one that is cancelled',
  async (request) => {
    const app = await veteran();
    if (request !== 'chooseProfile') app.chosenPath = join(app.folder, 'cancelled.txt');
    const before = readdirSync(app.folder);
    app.host.doJob = async (job) => {
      expect(app.screen.job).toMatchObject({ share: 0, cancellable: true });
      expect(await app.ask('eraseAll')).toMatchObject({ ok: false });
      await app.must('cancelJob');
      return doJob(job);
    };
    expect(await app.must(request)).toBeNull();
    expect([app.screen.job, readdirSync(app.folder)]).toEqual([null, before]);
  },
);

it('adds the extension to a typed name, but replaces no file that the dialog did not ask about', async () => {
  const app = await veteran();
  app.chosenPath = join(app.folder, 'backup');
  expect(await app.must('exportProfile')).toEqual({ fileName: 'backup.scorchprofile' });
  expect(existsSync(`${app.chosenPath}.scorchprofile`)).toBe(true);
  expect(await app.ask('exportProfile')).toEqual({
    ok: false,
    reason: expect.stringContaining('already there'),
  });
});

it('keeps a run that cannot be read, says so, and exports it', async () => {
  const from = await veteran();
  from.game.close();
  tamper(from.folder, `UPDATE runs SET result = '{"cut', rounds = 7, damage = 555 WHERE id = 1`);
  const app = Object.assign(await launch(from), { chosenPath: join(from.folder, 'runs.csv') });
  expect((await history(app)).runs).toHaveLength(1);
  expect(app.screen.storageWarning).toContain('1 stored run cannot be read');
  await app.must('exportHistory');
  expect(readFileSync(app.chosenPath, 'utf8')).toContain(',7,555,');

  app.chosenPath = from.chosenPath;
  await app.must('exportProfile');
  const to = await newcomer(from.chosenPath);
  expect(await to.must('chooseProfile')).toMatchObject({ runs: 2, bestRound: 7 });
  await to.must('importProfile');
  expect(to.game.storage.read((db) => db.prepare('SELECT result FROM runs WHERE id = 1').pluck().get())).toBe(
    '{"cut',
  );
});

it('recovers from damage that only an export meets, so that the next one works', async () => {
  const { folder, game } = await veteran();
  game.close();
  tamper(folder, 'INSERT INTO damaged_saves VALUES (0, 0, zeroblob(17000000), NULL)');
  wreckTable(folder, 'replays');
  const app = await launch({ folder });
  app.chosenPath = join(folder, 'again.scorchprofile');
  expect((await app.ask('exportProfile')).reason).toMatch(/damage/);
  expect(app.screen.storageWarning).toMatch(/restored/);
  await app.must('exportProfile');
  expect(existsSync(app.chosenPath)).toBe(true);
});
