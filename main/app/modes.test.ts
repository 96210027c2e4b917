import { readSave, writeSave } from '@main/storage/saves';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { describe, expect, it, vi } from 'vitest';
import { dailySetup } from './modes';
import { finishShortRun, history, launch, launchInBattle, LOB, STANDARD } from './testing/launch';
import { REAL_TIME, unlockedFolder } from './testing/unlocked';

const DAILY = { mode: 'daily' };
const SEEDED = { mode: 'seeded', commander: 'gunner', seed: '  Pass It On ' };
const GALE = { ...REAL_TIME, challenge: 'gale' };
const DAY_MS = 86_400_000;

async function boardSizes(app) {
  const boards = await Promise.all(['standard', 'daily', 'gale'].map((board) => app.must('scores', board)));
  return boards.map((scores) => scores.length);
}

it.each([
  [STANDARD, [1, 0, 0], true],
  [DAILY, [0, 1, 0], false],
  [GALE, [0, 0, 1], false],
  [SEEDED, [0, 0, 0], false],
])(
  'puts %j in the history and on its own board, with bonuses only in Standard',
  async (run, sizes, bonus) => {
    const app = await launch({ folder: unlockedFolder() });
    await finishShortRun(app, run);
    expect(app.screen.view.setup.bonus.money > 0).toBe(bonus);
    expect(await boardSizes(app)).toEqual(sizes);
    expect((await history(app)).runs).toMatchObject([
      { hasReplay: true, result: app.screen.view.phase.result },
    ]);
  },
);

it('refuses a locked commander or challenge, and leaves the suspended run alone', async () => {
  const app = await launchInBattle();
  for (const run of [{ ...STANDARD, commander: 'warden' }, { ...SEEDED, commander: 'warden' }, REAL_TIME]) {
    expect(await app.ask('startRun', { run, replace: true })).toEqual({
      ok: false,
      reason: expect.stringContaining('not unlocked'),
    });
  }
  expect((await history(app)).total).toBe(0);
});

it('sets aside a run that is replaced if the rules throw on it', async () => {
  const app = await launchInBattle();
  await app.send('roll', { black: 1 });
  await app.send('fire', LOB);
  await app.must('leave');
  app.game.storage.write((db) => {
    const [{ slot }] = app.screen.profile.suspendedRuns;
    const saved = readSave(db, slot);
    saved.state.phase.shot.exposures = [];
    writeSave(db, slot, saved);
  });
  await app.start(STANDARD, true);
  expect([app.screen.view.phase.kind, app.errors.length]).toEqual(['shop', 1]);
  expect(app.game.storage.read((db) => db.prepare('SELECT * FROM damaged_saves').all())).toHaveLength(1);
});

it('ends and counts a run that is replaced', async () => {
  const app = await launchInBattle();
  await app.must('leave');
  await app.start(STANDARD, true);
  expect((await history(app)).runs).toMatchObject([{ result: { cause: 'abandoned' } }]);
  expect(app.screen).toMatchObject({
    profile: { lifetime: { totalRuns: 1 } },
    view: { phase: { kind: 'shop' } },
  });
});

it('abandons a run that was left with a shell in the air, and gives the enemy no turn', async () => {
  const app = await launchInBattle();
  await app.send('roll', { black: 1 });
  await app.send('fire', LOB);
  await app.must('leave');
  await app.start(STANDARD, true);
  await app.must('leave');
  await app.must('watchReplay', { runId: 1 });
  app.events.length = 0;
  app.settle();
  expect(app.events.filter(({ type }) => type === 'fired')).toMatchObject([{ tank: 0 }]);
  expect(app.screen.view.phase.result).toMatchObject({ cause: 'abandoned', stats: { shotsFired: 1 } });
});

it('plays a Seeded run under the rules that it asks for, and every other under the newest', async () => {
  const app = await launch();
  for (const run of [{ ...SEEDED, rules: 1 }, SEEDED, STANDARD]) await finishShortRun(app, run);
  expect((await history(app)).runs.map(({ result }) => result.setup.rules)).toEqual([2, 2, 1]);
});

it('signs a score, and the runs after it', async () => {
  const app = await launch();
  await finishShortRun(app);
  await app.must('nameRun', { runId: 1, name: ` '); <b>月` });
  expect(app.screen.session.placing.name).toBe(`'); <b>月`);
  await finishShortRun(app);
  expect((await app.must('scores', 'standard')).map(({ run }) => run.name)).toEqual([
    `'); <b>月`,
    `'); <b>月`,
  ]);
  expect(await app.ask('nameRun', { runId: 1, name: 'x'.repeat(17) })).toMatchObject({ ok: false });
  expect(await app.ask('nameRun', { runId: 9, name: 'x' })).toMatchObject({ ok: false });
});

it.each(['training', 'range'])(
  'stores nothing of %s, and keeps the suspended run through it',
  async (mode) => {
    const app = await launchInBattle();
    const suspended = app.screen.view;
    await app.start({ mode });
    app.settle();
    await app.must('markHintSeen', 'wind');
    await app.send('abandon');
    expect(app.screen.session.placing).toBeNull();
    app.kill();

    const again = await launch(app);
    expect(again.screen.profile).toMatchObject({
      lifetime: { totalRuns: 0 },
      progress: { hintsSeen: ['wind'] },
    });
    await again.must('continueRun');
    expect(again.screen.view).toEqual(suspended);
  },
);

it('gives --seed to the next Standard run alone, which ranks and is marked', async () => {
  const app = await launch({ fixedSeed: 'Fixed' });
  for (const run of [SEEDED, STANDARD, STANDARD]) await finishShortRun(app, run);
  const runs = (await app.must('scores', 'standard')).map(({ run }) => [
    run.result.setup.seed,
    run.fixedSeed,
  ]);
  expect(runs).toContainEqual(['Fixed', true]);
  expect(runs).toContainEqual([expect.stringMatching(/^\w{4}-\w{4}$/), false]);
});

it('copies the seed as it was typed, without its outer spaces', async () => {
  const app = await launchInBattle({ run: SEEDED });
  await app.must('copySeed');
  expect(app.host.copy).toHaveBeenCalledWith('Pass It On');
});

describe('the Daily', () => {
  it('is the same all through a UTC day, and gives each commander a turn', () => {
    const midnight = Date.UTC(2030, 0, 15);
    expect(dailySetup(midnight).seed).toBe('2030-01-15');
    expect(dailySetup(midnight + DAY_MS - 1)).toEqual(dailySetup(midnight));
    const commanders = COMMANDER_IDS.map((_, day) => dailySetup(midnight + day * DAY_MS).commander);
    expect(commanders.sort()).toEqual([...COMMANDER_IDS].sort());
  });

  it('has a different twist on each day of a week', () => {
    const twists = Array.from({ length: 7 }, (_, day) => dailySetup(day * DAY_MS).challenge);
    expect(new Set(twists.filter(Boolean)).size).toBe(7);
  });

  it('starts only as it was shown, and is shown afresh after midnight', async () => {
    vi.useFakeTimers({ now: Date.UTC(2030, 0, 15, 23, 59) });
    const app = await launch();
    await finishShortRun(app, DAILY);
    expect(await app.ask('copySeed')).toMatchObject({ ok: false });
    await app.must('leave');
    vi.advanceTimersByTime(120_000);
    const run = { ...DAILY, date: '2030-01-15', ranked: false };
    expect(await app.ask('startRun', { run, replace: false })).toMatchObject({ ok: false });
    expect(app.screen).toMatchObject({
      session: null,
      profile: { daily: { setup: { seed: '2030-01-16' }, attempted: false } },
    });
    vi.advanceTimersByTime(DAY_MS);
    app.game.noticeTheDate();
    expect(app.screen.profile.daily.setup.seed).toBe('2030-01-17');
  });

  it('waits beside a suspended run, in a place of its own', async () => {
    const app = await launchInBattle();
    const suspended = app.screen.view;
    await app.start(DAILY);
    await app.must('leave');
    expect(app.screen.profile).toMatchObject({
      suspended: { setup: DAILY },
      suspendedRuns: [{ slot: 'daily' }, { slot: 'survival' }],
    });
    await app.must('continueRun', { slot: 'survival' });
    expect(app.screen.view).toEqual(suspended);
  });

  it("ranks only each day's first attempt, which counts from its start", async () => {
    vi.useFakeTimers({ now: Date.UTC(2030, 0, 15) });
    const first = await launch();
    await first.start(DAILY);
    first.kill();

    const app = await launch(first);
    expect(app.screen.profile.daily.attempted).toBe(true);
    await app.start(DAILY, true);
    await app.send('abandon');
    expect(app.screen.session.placing.rank).toBeNull();
    expect(await boardSizes(app)).toEqual([0, 1, 0]);

    vi.advanceTimersByTime(DAY_MS);
    await finishShortRun(app, DAILY);
    expect(await boardSizes(app)).toEqual([0, 2, 0]);
  });
});
