import { join } from 'node:path';
import { decide } from '@main/bots/versus/computer';
import { personaOf } from '@main/bots/versus/levels';
import { conclude } from '@main/bots/player/thought';
import { verifyReplayFile } from '@main/replay';
import { lineUp } from '@main/sim/testing/match';
import { PRESETS } from '@shared/content/versus';
import { expect, it, vi } from 'vitest';
import { history, inPhase, launch, launchInBattle } from '../testing/launch';

const QUICK = { rounds: 1, health: 25, seed: 'party' };
const HOSTILE = `=<b>'"{x}`;
const versus = (seats, options, preset) => ({
  mode: 'versus',
  match: lineUp(seats, { ...QUICK, ...options }, preset),
});
const SOLO = [{ name: HOSTILE }, { computer: 'novice' }, { computer: 'novice' }];

/** Plays the people's part. */
async function playOn(app, done = inPhase('gameOver')) {
  for (app.settle(done); !done(app.screen.view); app.settle(done))
    for (const command of conclude(decide(personaOf('expert'), app.screen.view)).commands)
      await app.must('command', command);
}

async function started(run, options) {
  const app = await launch(options);
  await app.must('changeSettings', { gameSpeed: 3 });
  await app.start(run);
  return app;
}

it('refuses a set-up that cannot be played, with the reason, and remembers one that can', async () => {
  const app = await launch();
  const start = (run) => app.ask('startRun', { run, replace: false });
  const before = await app.must('matchLibrary');
  expect((await start(versus([{ team: 0 }, { team: 0 }]))).reason).toMatch(/no one to fight/);
  expect((await start(versus([{}, {}], { wind: 99 }))).reason).toMatch(/wind.*0 to 12/);
  expect(await app.must('matchLibrary')).toEqual(before);
  await start(versus(SOLO));
  app.kill();
  expect((await (await launch(app)).must('matchLibrary')).last).toEqual(versus(SOLO).match);
});

it('keeps presets by name', async () => {
  const app = await launch();
  await app.must('savePreset', { name: 'Moon', options: PRESETS.standard });
  const options = { ...PRESETS.standard, gravity: 50 };
  expect((await app.must('savePreset', { name: ' moon', options })).presets).toEqual([
    { name: 'moon', options },
  ]);
  expect(await app.ask('savePreset', { name: 'Lead', options: { ...options, gravity: 900 } })).toMatchObject({
    ok: false,
  });
  expect((await app.must('deletePreset', { name: 'MOON' })).presets).toEqual([]);
  expect(await app.ask('deletePreset', { name: 'moon' })).toMatchObject({ ok: false });
});

it("shows a computer's dice and aim before it fires, and takes no command for it", async () => {
  const app = await started(versus(SOLO, { health: 300 }));
  await playOn(app, ({ phase }) => phase.kind === 'thinking' && phase.rolled);
  const { tank } = app.screen.view.phase;
  expect((await app.ask('command', { type: 'reroll', die: 0 })).reason).toMatch(/computer's turn/);
  expect(await app.ask('skipRound')).toMatchObject({ ok: false });
  const { aim } = app.screen.view.battle.tanks[tank];
  app.settle(({ battle }) => battle.tanks[tank].aim.power !== aim.power);
  const { phase, battle } = app.screen.view;
  expect(phase.kind).toBe('thinking');
  app.settle(inPhase('shot'));
  expect(app.events.findLast(({ type }) => type === 'fired')).toMatchObject({
    tank,
    ...battle.tanks[tank].aim,
  });
});

it.each(['standard', 'chaos'])(
  '%s: however it is stopped, it ends the same, and its replay is confirmed',
  async (preset) => {
    const run = versus(SOLO, { health: 50 }, preset);
    const unbroken = await started(run);
    await playOn(unbroken);

    let app = await started(run);
    for (let stop = 0; app.screen.view.phase.kind !== 'gameOver'; stop++) {
      const until = app.pushes.length + 150;
      await playOn(app, (view) => app.pushes.length > until || view.phase.kind === 'gameOver');
      if (app.screen.view.phase.kind === 'gameOver') break;
      if (stop % 2 === 0) app.kill();
      else app.game.close();
      app = await launch(app);
      await app.must('continueRun');
    }
    expect(app.screen.view.phase.result).toEqual(unbroken.screen.view.phase.result);
    app.chosenPath = join(app.folder, 'match.scorchreplay');
    await app.must('exportReplay', { runId: app.screen.session.placing.runId });
    expect(verifyReplayFile(app.chosenPath).verdict).toBe('confirmed');
  },
);

it('skips the rest of a round unseen, to the same end', async () => {
  const run = versus([{ computer: 'regular' }, { computer: 'regular' }]);
  const [watched, skipped] = [await started(run), await started(run)];
  skipped.settle(inPhase('opening'));
  await skipped.must('skipRound');
  skipped.settle();
  expect(skipped.screen.view).toEqual(watched.screen.view);
  expect(skipped.screen.view.phase.kind).toBe('roundComplete');
  expect(skipped.events.filter(({ type }) => type === 'fired')).toEqual([]);
});

it('pauses a timed match as the player looks away, though no timer is counting yet', async () => {
  const app = await started(versus([{}, {}], { timer: 5 }, 'chaos'));
  expect(app.screen.view.match.timer).toBeNull();
  app.game.lookAway();
  expect(app.screen.session.paused).toBe(true);
});

it('counts the timer in real seconds at any game speed', async () => {
  const app = await started(versus([{}, {}], { timer: 5 }, 'chaos'));
  app.settle(inPhase('roll'));
  const timeouts = () => app.events.filter(({ type }) => type === 'turnTimedOut').length;
  vi.advanceTimersByTime(4800);
  expect(timeouts()).toBe(0);
  vi.advanceTimersByTime(400);
  expect(timeouts()).toBe(1);
});

it('keeps records by name, apart from Survival, through export, erase and import', async () => {
  const app = await launchInBattle();
  await app.must('leave');
  const { lifetime, progress, suspendedRuns } = app.screen.profile;
  await app.start(versus([{ name: HOSTILE }, { name: 'Bo' }], {}, 'classic'));
  expect(await app.ask('rematch')).toMatchObject({ ok: false });
  await playOn(app);
  const { setup, match } = app.screen.view.phase.result;
  const [winner, loser] = (match.winners[0] === 0 ? [0, 1] : [1, 0]).map(
    (seat) => setup.match.seats[seat].name,
  );

  await app.must('watchReplay', { runId: app.screen.session.placing.runId, bestShot: true });
  app.settle(inPhase('shot'));
  expect(app.screen.view.tick - match.bestShot.tick).toBeOneOf([0, 1]);
  await app.must('leave');
  await app.must('rematch');
  expect(app.screen.view).toMatchObject({ setup, phase: { kind: 'shop' } });
  await app.send('abandon');
  await app.must('rematch');
  await app.must('leave');
  expect(app.screen.profile).toMatchObject({ lifetime, progress });
  expect(app.screen.profile.suspendedRuns).toMatchObject([{ slot: 'versus' }, ...suspendedRuns]);
  expect((await history(app)).total).toBe(0);

  const kept = async () => [
    await app.must('matchRecords'),
    await app.must('matchLibrary'),
    app.screen.profile.suspendedRuns,
  ];
  const before = await kept();
  expect(before[0]).toMatchObject([
    { name: winner, matches: 1, wins: 1, kills: 1, rivals: [{ name: loser, wins: 1, losses: 0 }] },
    { name: loser, matches: 1, wins: 0, kills: 0, rivals: [{ name: winner, wins: 0, losses: 1 }] },
  ]);
  app.chosenPath = join(app.folder, 'all.scorchprofile');
  await app.must('exportProfile');
  await app.must('eraseAll');
  expect(await kept()).toMatchObject([[], { last: { seats: [{ name: 'Player 1' }, {}] } }, []]);
  await app.must('chooseProfile');
  await app.must('importProfile');
  expect(await kept()).toEqual(before);
});

it('steps back from the end of a match that was given up with a shell in the air', async () => {
  const app = await started(versus([{}, {}], {}, 'classic'));
  await playOn(app, inPhase('aim'));
  await app.send('fire', { weapon: 'basic', angle: 80, power: 40 });
  await app.send('abandon');
  await app.must('watchReplay', { runId: app.screen.session.placing.runId });
  app.settle();
  await app.must('replayStep', -1);
  expect(app.screen.view.phase.kind).toBe('aim');
});
