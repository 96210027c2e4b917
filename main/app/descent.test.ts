// A Descent's saves, boards and replays, apart from Survival's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyReplayFile } from '@main/replay';
import { describe, expect, it, vi } from 'vitest';
import { finishShortRun, history, inPhase, launch } from './testing/launch';

const DESCENT = { mode: 'descent', commander: 'gunner' };
const descents = (app) => app.must('history', { page: 0, sort: 'rounds', descending: true, kind: 'descent' });
const slotsOf = (app) => app.screen.profile.suspendedRuns.map(({ slot }) => slot);

async function giveUp(app, run = DESCENT) {
  await app.start(run);
  for (const option of ['continue', 'a1']) await app.send('choose', { option });
  await app.send('abandon');
}

describe('a suspended Descent', () => {
  it('waits beside a Survival run, and comes back from a kill with the same offers', async () => {
    const app = await launch();
    await app.start();
    await app.must('leave');
    await app.start({ ...DESCENT, seed: 'kill', gentle: true });
    await app.play((view) => view.descent.scene?.kind === 'reward', 'expert');
    const before = app.screen.view;
    app.kill();

    const again = await launch({ folder: app.folder });
    expect(slotsOf(again)).toEqual(['descent', 'survival']);
    expect(await again.ask('startRun', { run: DESCENT, replace: false })).toMatchObject({ ok: false });
    await again.must('continueRun', { slot: 'descent' });
    expect(again.screen.view).toEqual(before);
  });
});

describe('a finished Descent', () => {
  it('has its own board, history and statistics, through an export and an import too', async () => {
    const app = await launch();
    await finishShortRun(app);
    await giveUp(app);
    await giveUp(app, { ...DESCENT, gentle: true });
    await giveUp(app, { ...DESCENT, seed: 'typed' });
    await app.must('leave');
    const records = async () => ({
      survival: [
        (await history(app)).total,
        app.screen.profile.lifetime.totalRuns,
        (await app.must('scores', 'standard')).length,
      ],
      descent: [(await descents(app)).total, (await app.must('scores', 'descent')).length],
      commanders: (await app.must('descentFigures')).commanders,
    });
    const expected = {
      survival: [1, 1, 1],
      descent: [3, 1],
      commanders: [{ id: 'gunner', tries: 3, wins: 0, best: 10 }],
    };
    expect(await records()).toEqual(expected);

    app.chosenPath = join(app.folder, 'history.csv');
    await app.must('exportHistory');
    expect(readFileSync(app.chosenPath, 'utf8').trim().split('\n')).toHaveLength(2);

    app.chosenPath = join(app.folder, 'all.scorchprofile');
    await app.must('exportProfile');
    await app.must('eraseAll');
    expect(await app.must('chooseProfile')).toMatchObject({ runs: 4 });
    await app.must('importProfile');
    expect(await records()).toEqual(expected);
    expect(app.screen.profile.progress.descent.met.foe).not.toEqual([]);
  });

  it('has a replay that is Confirmed, and can be watched', async () => {
    const app = await launch();
    await app.start({ ...DESCENT, seed: 'replay', gentle: true });
    await app.play((view) => view.round.number === 2 && inPhase('aim')(view), 'expert');
    await app.send('abandon');
    const { runId } = app.screen.session.placing;
    app.chosenPath = join(app.folder, 'run.scorchreplay');
    await app.must('exportReplay', { runId });
    expect(verifyReplayFile(app.chosenPath).message).toMatch(
      /^Confirmed: act 1 with a score of \d+ \(descent on Gentle, seed "replay"/,
    );
    await app.must('watchReplay', { runId });
    await app.must('replayJump', { round: 2 });
    app.settle();
    expect(app.screen.session.replay).toMatchObject({ verifiable: true, ended: true });
  });
});

describe('starting one', () => {
  it('refuses a Depth that is not open', async () => {
    const app = await launch();
    expect(await app.ask('startRun', { run: { ...DESCENT, depth: 1 }, replace: false })).toEqual({
      ok: false,
      reason: 'Win at Depth 0 with this commander first.',
    });
  });

  it('leaves out what is locked, but not from a Daily or a seeded one', async () => {
    const app = await launch();
    const lockedIn = async (run) => {
      await app.start(run, true);
      return app.screen.view.setup.descent.locked.length;
    };
    expect(await lockedIn(DESCENT)).toBe(24);
    expect(await lockedIn({ ...DESCENT, seed: 'x' })).toBe(0);
    expect(await lockedIn({ mode: 'descent-daily' })).toBe(0);
  });

  it('ranks one Daily a day, apart from Survival’s, and no typed seed rehearses it', async () => {
    const app = await launch();
    vi.setSystemTime(Date.UTC(2030, 0, 3, 12));
    await giveUp(app, { mode: 'descent-daily' });
    const { setup, descent } = app.screen.view;
    await giveUp(app, { mode: 'descent-daily' });
    expect(await app.must('scores', 'descent-daily')).toHaveLength(1);
    expect(app.screen.profile).toMatchObject({
      daily: { attempted: false },
      descentDaily: { attempted: true },
    });
    await app.start({ ...DESCENT, seed: setup.seed });
    expect(app.screen.view.descent.map).not.toEqual(descent.map);
  });
});
