import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyReplayFile } from '@main/replay';
import { decodeReplay, encodeReplay } from '@main/formats/testing/files';
import { describe, expect, it, vi } from 'vitest';
import { finishShortRun, history, launch, launchInBattle, LOB, underRulesOne } from '../testing/launch';
import { REAL_TIME, unlockedFolder } from '../testing/unlocked';

async function exportLastRun(app) {
  app.chosenPath = join(app.folder, 'run.scorchreplay');
  expect(await app.must('exportReplay', { runId: app.screen.session.placing.runId })).toEqual({
    fileName: 'run.scorchreplay',
  });
  return readFileSync(app.chosenPath);
}

let recorded;
/** A run that reaches its second round, played once for all the tests. */
async function twoRounds() {
  if (recorded) return recorded;
  const app = await launch();
  await app.must('changeSettings', { gameSpeed: 3 });
  await app.start(underRulesOne('two rounds'));
  await app.play((view) => view.round.number === 2 && view.phase.kind === 'aim', 'expert');
  await app.send('abandon');
  return (recorded = { file: await exportLastRun(app), events: app.events, view: app.screen.view });
}

async function watch(file) {
  const app = await launch();
  await app.must('openReplay', file);
  await app.must('replaySpeed', 8);
  return app;
}

function edited(file, edit) {
  const replay = decodeReplay(file);
  edit(replay);
  return Buffer.from(encodeReplay(replay));
}

const underOtherRules = (file) =>
  edited(file, ({ result, recording }) => (result.setup.rules = recording.rules = 99));

it('plays back the very events of the run, and neither scores nor earns', async () => {
  const { file, events, view } = await twoRounds();
  const app = await watch(file);
  const before = app.screen.profile;
  expect(await app.ask('command', { type: 'abandon' })).toMatchObject({ ok: false });
  app.settle();
  expect(app.events).toEqual(events);
  expect(app.screen).toMatchObject({
    view,
    session: { replay: { verifiable: true, ended: true, rounds: 2 } },
  });
  await app.must('leave');
  expect(app.screen.profile).toEqual(before);
  expect((await history(app)).total).toBe(0);
});

it('plays back the very events of a run under the newest rules', async () => {
  const player = await launchInBattle();
  await player.send('roll', { black: 1 });
  await player.send('fire', LOB);
  player.settle();
  if (player.screen.view.phase.kind !== 'gameOver') await player.send('abandon');
  const app = await watch(await exportLastRun(player));
  app.settle();
  expect(app.events).toEqual(player.events);
});

it('plays a replay of rules that it lacks from its keyframes, marked as not verifiable', async () => {
  const { file, events, view } = await twoRounds();
  const app = await watch(underOtherRules(file));
  let farthestFlight = 0;
  app.settle(({ battle: { shells, tanks } }) => {
    for (const shell of shells)
      farthestFlight = Math.max(farthestFlight, Math.abs(shell.x - tanks[shell.owner].x));
  });
  const blasts = (all) => all.filter(({ type }) => type === 'blast').map(({ at }) => Math.round(at.x));
  expect(blasts(app.events)).toEqual(blasts(events));
  expect(farthestFlight).toBeGreaterThan(200);
  expect(app.screen.view.battle.terrain.surface).toEqual(view.battle.terrain.surface.map(Math.round));
  expect(Object.keys(app.screen.view.battle.cracks)).toEqual(Object.keys(view.battle.cracks));
  expect(app.screen).toMatchObject({
    view: { phase: { kind: 'gameOver', result: { stats: view.stats } } },
    session: { replay: { verifiable: false, ended: true } },
  });
});

describe.each([
  ['by the rules', (file) => file],
  ['from keyframes', underOtherRules],
])('played %s', (_name, prepare) => {
  it('jumps to any round, backwards and after the end too', async () => {
    const app = await watch(prepare((await twoRounds()).file));
    await app.must('replayJump', { round: 2 });
    expect(app.screen.view.round.number).toBe(2);
    app.settle();
    await app.must('replayJump', { round: 1 });
    expect(app.screen).toMatchObject({
      view: { round: { number: 1 } },
      session: { replay: { ended: false } },
    });
    expect(vi.getTimerCount()).toBe(1);
    expect(await app.ask('replayJump', { round: 3 })).toMatchObject({ ok: false });
  });

  it('steps from shot to shot, both ways', async () => {
    const { file, events } = await twoRounds();
    const angles = events.filter(({ type }) => type === 'fired').map(({ angle }) => Math.round(angle));
    const app = await watch(prepare(file));
    async function stepTo(...directions) {
      for (const direction of directions) await app.must('replayStep', direction);
      app.events.length = 0;
      app.settle(() => app.events.some(({ type }) => type === 'fired'));
      return Math.round(app.events.find(({ type }) => type === 'fired').angle);
    }
    expect([await stepTo(1, 1, 1), await stepTo(-1), await stepTo(1, 1)]).toEqual([
      angles[2],
      angles[1],
      angles[3],
    ]);
  });

  it('pauses, and runs eight times as fast at 8×', async () => {
    const app = await watch(prepare((await twoRounds()).file));
    await app.must('replayJump', { round: 1 });
    const from = app.screen.view.tick;
    vi.advanceTimersByTime(100);
    await app.must('pause', true);
    vi.advanceTimersByTime(1000);
    expect((app.screen.view.tick - from) / 6).toBeCloseTo(8, 0);
  });

  it('shows a run that was given up in its first shop', async () => {
    const player = await launch();
    await player.start();
    await player.send('abandon');
    const app = await watch(prepare(await exportLastRun(player)));
    app.settle();
    expect(app.screen).toMatchObject({
      view: { phase: { kind: 'gameOver' } },
      session: { replay: { ended: true } },
    });
  });
});

it('warns of a replay whose score has been raised', async () => {
  const app = await watch(edited((await twoRounds()).file, ({ result }) => result.stats.roundsSurvived++));
  expect(app.notices).toMatchObject([{ tone: 'warning', text: expect.stringContaining('Refuted') }]);
  expect(app.screen.session.replay.verifiable).toBe(false);
});

it('verifies a Real Time run that was killed and resumed', async () => {
  const first = await launchInBattle({ folder: unlockedFolder(), run: REAL_TIME });
  vi.advanceTimersByTime(1234);
  await first.send('roll', { black: 1 });
  vi.advanceTimersByTime(567);
  await first.send('fire', LOB);
  vi.advanceTimersByTime(1500);
  first.kill();

  const app = await launch(first);
  await app.must('continueRun');
  vi.advanceTimersByTime(3000);
  await app.send('abandon');
  await exportLastRun(app);
  expect(verifyReplayFile(app.chosenPath).verdict).toBe('confirmed');
});

it('does nothing when a dialog is cancelled, and explains a write that fails', async () => {
  const app = await launch();
  await finishShortRun(app);
  expect(await app.must('exportReplay', { runId: 1 })).toBeNull();
  await app.must('openReplay', null);
  expect(app.screen.session.replay).toBeNull();
  app.chosenPath = join(app.folder, 'missing', 'run.scorchreplay');
  expect(await app.ask('exportReplay', { runId: 1 })).toEqual({
    ok: false,
    reason: expect.stringContaining('could not be written'),
  });
});

it('closes back to the Game Over from which it was opened', async () => {
  const app = await launch();
  await finishShortRun(app);
  const { view, session } = app.screen;
  await app.must('watchReplay', { runId: session.placing.runId });
  await app.must('leave');
  expect(app.screen).toMatchObject({ view, session });
  await app.must('leave');
  expect(app.screen.session).toBeNull();
});
