import { describe, expect, it, vi } from 'vitest';
import { inPhase, launch, launchInBattle, LOB } from '../testing/launch';
import { REAL_TIME, unlockedFolder } from '../testing/unlocked';
import { HURRY } from './broadcast';

function ticksIn(app, ms) {
  const from = app.screen.view.tick;
  vi.advanceTimersByTime(ms);
  return app.screen.view.tick - from;
}

async function openRound(settings = {}) {
  const app = await launch({ fixedSeed: 'pace' });
  await app.must('changeSettings', settings);
  await app.start();
  await app.send('startRound');
  return app;
}

it('sends the same events and the same last view at every speed', async () => {
  const outcomes = [];
  for (const gameSpeed of [0.5, 3]) {
    const app = await openRound({ gameSpeed });
    await app.must('hurry', gameSpeed === 3);
    app.settle();
    await app.send('roll', { black: 1 });
    await app.send('fire', LOB);
    app.settle();
    expect(app.screen.view).toEqual(app.game.run.view);
    outcomes.push([app.events, app.screen.view]);
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
});

it('applies game speed and hurry at once', async () => {
  const app = await openRound();
  expect(ticksIn(app, 105)).toBe(6);
  await app.must('changeSettings', { gameSpeed: 2 });
  expect(ticksIn(app, 100) / 12).toBeCloseTo(1, 0);
  await app.must('hurry', true);
  expect(ticksIn(app, 100) / (12 * HURRY)).toBeCloseTo(1, 0);
});

it('holds no timer while paused, waiting or in the menu', async () => {
  const app = await openRound();
  await app.must('pause', true);
  expect(vi.getTimerCount()).toBe(0);
  await app.must('pause', false);
  expect(vi.getTimerCount()).toBe(1);
  app.settle(inPhase('roll'));
  expect(vi.getTimerCount()).toBe(0);
  await app.send('roll', { black: 1 });
  await app.send('fire', LOB);
  await app.must('leave');
  expect(vi.getTimerCount()).toBe(0);
});

it('hands a reloaded page the run, paused', async () => {
  const app = await openRound();
  vi.advanceTimersByTime(500);
  expect(await app.must('ready')).toMatchObject({ session: { paused: true }, view: app.screen.view });
});

it('goes back to the last save when the rules throw', async () => {
  const app = await openRound();
  const saved = app.screen.view;
  vi.advanceTimersByTime(200);
  app.game.run.tick = () => {
    throw new Error('a bug');
  };
  app.settle();
  expect(app.errors).toHaveLength(1);
  expect(app.notices).toMatchObject([{ tone: 'warning' }]);
  expect(app.screen.session).toBeNull();
  await app.must('continueRun');
  expect(app.screen.view).toEqual(saved);
});

describe('looking away', () => {
  it('pauses the Real Time challenge', async () => {
    const app = await launchInBattle({ folder: unlockedFolder(), run: REAL_TIME });
    app.game.lookAway();
    expect(app.screen.session.paused).toBe(true);
    expect(ticksIn(app, 1000)).toBe(0);
  });

  it('does not pause a run in which thinking is free', async () => {
    const app = await openRound();
    app.game.lookAway();
    expect(app.screen.session.paused).toBe(false);
  });
});

it("does not hurry the player's own time in Real Time", async () => {
  const app = await launchInBattle({ folder: unlockedFolder(), run: REAL_TIME });
  await app.must('hurry', true);
  expect(ticksIn(app, 1000) / 60).toBeCloseTo(1, 1);
});
