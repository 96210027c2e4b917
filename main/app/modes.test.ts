import { COMMANDER_IDS } from '@shared/content/commanders';
import { describe, expect, it, vi } from 'vitest';
import { dailySetup } from './modes';
import { finishShortRun, history, launch, launchInBattle, STANDARD } from './testing/launch';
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

it('stores nothing of Training, and keeps the suspended run through it', async () => {
  const app = await launchInBattle();
  const suspended = app.screen.view;
  await app.start({ mode: 'training' });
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
});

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
