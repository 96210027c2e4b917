import { join } from 'node:path';
import { standardSetup } from '@main/bots';
import { hashState } from '@main/sim';
import { readSave } from '@main/storage/saves';
import { newSave } from '@main/storage/testing/botRun';
import { fillDisk, tamper, tempFolder } from '@main/storage/testing/samples';
import { RETRY_MS } from '@main/storage/storage';
import { TICKS_PER_SECOND } from '@shared/content/field';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { askBeforeQuitting } from '../quitting';
import { finishShortRun, history, launch, launchInBattle, LOB } from '../testing/launch';
import { REAL_TIME, unlockedFolder } from '../testing/unlocked';
import { LiveRun } from './liveRun';

async function resume({ folder }) {
  const app = await launch({ folder });
  await app.must('continueRun');
  return app;
}

const savedHash = (app) => hashState(app.game.storage.read((db) => readSave(db, 'survival')).state);

describe.each([
  ['quitting', (app) => app.game.close()],
  ['a kill', (app) => app.kill()],
])('after %s', (_name, stop) => {
  it('the dice are the same', async () => {
    const app = await launchInBattle();
    await app.send('roll', { black: 3 });
    stop(app);
    expect((await resume(app)).screen.view).toEqual(app.screen.view);
  });

  it('a shell that was in the air lands where it would have', async () => {
    const fire = async () => {
      const app = await launchInBattle({ fixedSeed: 'landing' });
      await app.send('roll', { black: 1 });
      await app.send('fire', LOB);
      return app;
    };
    const unbroken = await fire();
    unbroken.settle();

    const app = await fire();
    vi.advanceTimersByTime(300);
    expect(app.screen.view.battle.shells).toHaveLength(1);
    stop(app);
    const resumed = await resume(app);
    resumed.settle();
    expect(resumed.screen.view).toEqual(unbroken.screen.view);
    expect(resumed.game.progress).toEqual(unbroken.game.progress);
  });

  it('a dead run stays dead, and has scored once', async () => {
    const app = await launch();
    await finishShortRun(app);
    stop(app);
    const again = await launch(app);
    expect(again.screen.profile).toMatchObject({ suspended: null, lifetime: { totalRuns: 1 } });
    expect(await again.must('scores', 'standard')).toHaveLength(1);
  });
});

it('has each command on disk before its result is sent', async () => {
  const app = await launchInBattle();
  const stored = [];
  app.onPush = () => stored.push(app.game.storage.read((db) => readSave(db, 'survival')).state.phase.kind);
  await app.send('roll', { black: 1 });
  expect(stored).toEqual(['aim']);
});

it('saves every second in Real Time', async () => {
  const app = await launchInBattle({ folder: unlockedFolder(), run: REAL_TIME });
  vi.advanceTimersByTime(4321);
  app.kill();
  const lost = app.screen.view.tick - (await resume(app)).screen.view.tick;
  expect(lost).toBeLessThan(TICKS_PER_SECOND);
});

it('plays on to the same hash after saving and loading at any ticks', async () => {
  const done = (view) => view.stats.shotsFired >= 2 && view.phase.kind !== 'shot';
  const unbroken = await launch({ fixedSeed: 'any tick' });
  await unbroken.start();
  await unbroken.play((view) => done(view) && unbroken.game.run.waiting);
  const { state, tape } = unbroken.game.storage.read((db) => readSave(db, 'survival'));
  const steps = tape.entries.filter((entry) => entry.command);

  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(state.tick), { minLength: 10, maxLength: 30 }), async (stops) => {
      const app = await launch({ fixedSeed: 'any tick' });
      await app.start();
      for (let tick = 0; tick <= state.tick; tick++) {
        if (stops.includes(tick)) {
          await app.must('leave');
          await app.must('continueRun');
        }
        for (const step of steps.filter((each) => each.tick === tick)) app.game.run.command(step.command);
        if (tick < state.tick) app.game.run.tick();
      }
      await app.must('leave');
      expect(savedHash(app)).toBe(hashState(state));
      expect(app.game.storage.read((db) => readSave(db, 'survival')).tape).toEqual(tape);
    }),
    { seed: 5, numRuns: 3 },
  );
});

it('stores a score, its statistics and the end of the save together or not at all', async () => {
  const app = await launchInBattle();
  app.game.storage.read((db) =>
    db.exec(`CREATE TEMP TRIGGER fault BEFORE DELETE ON saves BEGIN SELECT RAISE(ABORT, 'fault'); END`),
  );
  expect(await app.ask('command', { type: 'abandon' })).toMatchObject({ ok: false });
  expect(app.screen.profile).toMatchObject({ suspended: { round: 1 }, lifetime: { totalRuns: 0 } });
  expect((await history(app)).total).toBe(0);
});

it('announces each achievement once, after storing it', async () => {
  const app = await launch();
  const storedAtNotice = [];
  app.onPush = ({ type }) => {
    if (type !== 'notice') return;
    const json = app.game.storage.read((db) =>
      db.prepare(`SELECT json FROM documents WHERE name = 'progress'`).pluck().get(),
    );
    storedAtNotice.push(JSON.parse(json).earned.length);
  };
  app.game.show(new LiveRun('survival', newSave(standardSetup('feats', 'gunner', 1)), app.game));
  await app.play(() => app.notices.length > 0, 'expert');
  expect(app.notices).toHaveLength(app.game.progress.earned.length);
  expect(storedAtNotice[0]).toBe(app.game.progress.earned.length);
  expect(app.screen.profile.progress.achievements[app.game.progress.earned[0]].earned).toBe(true);
});

describe('a full disk', () => {
  async function playOnFullDisk() {
    const app = await launchInBattle();
    const lastGood = app.screen.view;
    const freeSpace = fillDisk(app.game.storage);
    await app.send('roll', { black: 1 });
    return { app, lastGood, freeSpace };
  }

  it('shows a warning, lets play go on and keeps the last good save', async () => {
    const { app, lastGood } = await playOnFullDisk();
    expect(app.errors).toMatchObject([{ code: 'SQLITE_FULL' }]);
    await app.send('fire', LOB);
    await app.must('leave');
    await app.must('continueRun');
    expect(app.screen.view.phase.kind).toBe('shot');
    expect(app.screen.storageWarning).toContain('cannot save');
    app.game.close();
    expect((await resume(app)).screen.view).toEqual(lastGood);
  });

  it('catches up, score and all, by itself once there is room, even if the clock has gone back', async () => {
    const { app, freeSpace } = await playOnFullDisk();
    await app.send('abandon');
    vi.setSystemTime(Date.now() - 3_600_000);
    freeSpace();
    vi.advanceTimersByTime(RETRY_MS);
    expect(app.screen.storageWarning).toBeNull();
    app.kill();
    expect((await launch(app)).screen.profile).toMatchObject({ suspended: null, lifetime: { totalRuns: 1 } });
  });

  it('refuses to erase or import, and changes nothing', async () => {
    const { app } = await playOnFullDisk();
    await app.must('leave');
    for (const request of ['eraseAll', 'chooseProfile', 'importProfile'])
      expect(await app.ask(request)).toEqual({ ok: false, reason: expect.stringContaining('cannot save') });
    expect(app.screen.profile.suspended).not.toBeNull();
  });

  it('asks before quitting loses play, and can export it elsewhere', async () => {
    const { app, freeSpace } = await playOnFullDisk();
    await app.send('abandon');
    expect(app.game.storage.wouldLosePlay()).toBe(true);
    app.host.askAboutUnsavedPlay.mockResolvedValueOnce('stay').mockResolvedValue('export');
    expect([await askBeforeQuitting(app.game), await askBeforeQuitting(app.game)]).toEqual([false, false]);
    app.chosenPath = join(tempFolder(), 'rescue.scorchprofile');
    expect(await askBeforeQuitting(app.game)).toBe(true);
    const elsewhere = Object.assign(await launch(), { chosenPath: app.chosenPath });
    expect(await elsewhere.must('chooseProfile')).toMatchObject({ runs: 1 });
    freeSpace();
    expect(app.game.storage.wouldLosePlay()).toBe(false);
  });
});

describe('a damaged row', () => {
  async function damage(sql) {
    const app = await launch();
    await finishShortRun(app);
    await app.start();
    await app.send('startRound');
    app.game.close();
    tamper(app.folder, sql);
    const again = await launch(app);
    expect(await again.must('scores', 'standard')).toHaveLength(1);
    return again;
  }

  it('of the save is set aside and explained', async () => {
    const app = await damage('UPDATE saves SET data = substr(data, 1, 99)');
    expect(app.screen).toMatchObject({
      profile: { suspended: null },
      storageWarning: expect.stringContaining('set aside'),
    });
    expect(app.game.storage.read((db) => db.prepare('SELECT * FROM damaged_saves').all())).toHaveLength(1);
    await app.start();
    expect(app.screen.storageWarning).toBeNull();
  });

  it("of the save's recording costs only the replay so far", async () => {
    const app = await damage(`UPDATE saved_entries SET data = x'00'`);
    await app.must('continueRun');
    app.settle();
    await app.send('abandon');
    await app.must('watchReplay', { runId: app.screen.session.placing.runId });
    expect(app.screen.session.replay).toMatchObject({ verifiable: false, rounds: 1 });
  });

  it('that is only newer is left untouched, even by a new run', async () => {
    const app = await damage('UPDATE saves SET version = 99');
    const rows = () =>
      app.game.storage.read((db) =>
        db
          .prepare(
            'SELECT *, (SELECT count(*) FROM saved_entries WHERE run_key = saves.run_key) AS entries FROM saves WHERE version = 99',
          )
          .all(),
      );
    const before = rows();
    expect(before).toMatchObject([{ entries: 1 }]);
    expect(app.screen).toMatchObject({
      profile: { suspended: null },
      storageWarning: expect.stringContaining('newer'),
    });
    await finishShortRun(app);
    expect(rows()).toEqual(before);
  });

  it('of a replay is explained', async () => {
    const app = await damage(`UPDATE replays SET data = x'00'`);
    expect(await app.ask('watchReplay', { runId: 1 })).toEqual({
      ok: false,
      reason: expect.stringContaining('damaged'),
    });
  });
});

it('holds off the screen saver while a run plays, and no longer', async () => {
  const app = await launchInBattle();
  const isAwake = () => app.host.keepAwake.mock.lastCall[0];
  expect(isAwake()).toBe(true);
  await app.must('pause', true);
  expect(isAwake()).toBe(false);
  await app.must('pause', false);
  expect(isAwake()).toBe(true);
  await app.send('abandon');
  expect(isAwake()).toBe(false);
});
