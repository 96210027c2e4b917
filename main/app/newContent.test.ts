// New content needs no new format, and changes no older ruleset.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTrial } from '@main/bots/trial';
import { sample } from '@main/formats/testing/samples';
import { verifyReplayFile } from '@main/replay';
import { blankTape } from '@main/replay/recording';
import { createRun } from '@main/sim';
import { RULESETS } from '@main/sim/rulesets';
import { NEWEST } from '@main/sim/rulesets/newest';
import { rulesetOne } from '@main/sim/rulesets/one';
import { setupOf } from '@main/storage/testing/samples';
import { expect, it } from 'vitest';
import { LiveRun } from './session/liveRun';
import { history, inPhase, launch } from './testing/launch';

const NEXT = {
  ...NEWEST,
  id: 77,
  weapons: {
    ...NEWEST.weapons,
    yoyo: { ...NEWEST.weapons.roller, flight: { kind: 'split', warheads: 2, spread: 1 }, price: 10 },
  },
  walls: { ...NEWEST.walls, jelly: { edge: { kind: 'rebound', spring: 0.2 } } },
  effects: {
    ...NEWEST.effects,
    hindsight: { modify: { setting: (setting) => ({ ...setting, walls: 'jelly' }) } },
  },
  commanders: { ...NEWEST.commanders, gunner: { special: 'hindsight' } },
  pools: { ...NEWEST.pools, wares: [...NEWEST.pools.wares, 'yoyo'], walls: [...NEWEST.pools.walls, 'jelly'] },
};
RULESETS.set(NEXT.id, NEXT).set(1, rulesetOne({ ...NEXT, commanders: NEWEST.commanders }));

function begin({ game }) {
  const saved = {
    key: crypto.randomUUID(),
    board: 'standard',
    fixedSeed: false,
    state: createRun(setupOf('new', { rules: NEXT.id })),
  };
  game.show(new LiveRun('survival', { ...saved, tape: blankTape(NEXT.id) }, game));
}

async function exported(app, request, name, payload) {
  app.chosenPath = join(app.folder, name);
  await app.must(request, payload);
  return app.chosenPath;
}

it('saves, replays and exports a run with a new power, weapon and wall, which a build without them keeps', async () => {
  const app = await launch();
  begin(app);
  await app.send('buy', { ware: 'yoyo' });
  await app.send('startRound');
  app.settle(inPhase('roll'));
  await app.send('roll', { black: 1 });
  await app.send('fire', { weapon: 'yoyo', angle: 60, power: 90 });
  await app.must('leave');
  await app.must('continueRun');
  expect(app.screen.view).toMatchObject({ round: { walls: 'jelly' }, player: { powers: { hindsight: 1 } } });
  await app.send('abandon');
  const replay = await exported(app, 'exportReplay', 'new.scorchreplay', { runId: 1 });
  expect(verifyReplayFile(replay).verdict).toBe('confirmed');
  begin(app);
  await app.must('leave');
  const profile = await exported(app, 'exportProfile', 'new.scorchprofile');

  RULESETS.delete(NEXT.id);
  const older = Object.assign(await launch(), { chosenPath: profile });
  await older.must('chooseProfile');
  await older.must('importProfile');
  expect((await history(older)).runs).toMatchObject([{ result: { stats: { weaponsUsed: ['yoyo'] } } }]);
  expect(older.screen).toMatchObject({
    profile: { suspended: null },
    storageWarning: expect.stringContaining('newer'),
  });
  await older.must('watchReplay', { runId: 1 });
  older.settle();
  expect(older.screen.session.replay).toMatchObject({ verifiable: false, ended: true });
  await older.start();
  await older.must('leave');

  RULESETS.set(NEXT.id, NEXT);
  const { suspendedRuns } = (await older.must('ready')).profile;
  expect(suspendedRuns.map(({ setup }) => setup.rules)).toEqual([NEWEST.id, NEXT.id]);
});

it('leaves release 1 as it was', async () => {
  const [{ seed, hash }] = JSON.parse(readFileSync(sample('sim', 'regular.warden.json'), 'utf8'));
  expect(runTrial({ bot: 'regular', commander: 'warden' }, seed, 1).hash).toBe(hash);
  expect(verifyReplayFile(sample('replays', 'gale.scorchreplay')).verdict).toBe('confirmed');
  const app = Object.assign(await launch(), { chosenPath: sample('lived-in.scorchprofile') });
  expect(await app.must('chooseProfile')).toMatchObject({ runs: 14, hasSuspendedRun: true });
});
