import { join } from 'node:path';
import { matchSetup } from '@main/bots/versus/trial';
import { emptyProgress, markTrainingOffered } from '@main/progress';
import { createRun, viewOf } from '@main/sim';
import { kitOf } from '@main/sim/model/play';
import { DRAFT, PRESETS } from '@shared/content/versus';
import { WEAPON_IDS } from '@shared/content/weapons';
import { say } from '@shared/messages';
import { answerFileDialogs, battleScene, expect, takeAim, temporaryFolder, test } from './support';
import {
  aimShown,
  BRISK,
  catchUp,
  FRAIL,
  giveInMatch,
  harmlessShot,
  isPersonsTurn,
  killingShot,
  lineUp,
  matchScene,
  turnCall,
} from './support/matches';
import { wareName } from './support/player';
import { goodHit, Rehearsal, searchSeeds } from './support/rehearsal';
import { verdictOn } from './support/replays';

const NAMES = ['Ada', '<b>Bo</b>'];
const duel = (options) =>
  lineUp(
    NAMES.map((name) => ({ name, handicap: 50 })),
    { ...FRAIL, ...options },
  );
const report = ({ page }) => page.getByRole('log', { name: 'Battle report' });

test('two people play to the podium through a crash, verify the replay and play again, and Survival waits', async ({
  launch,
  relaunch,
}) => {
  const match = duel({ seed: 'party' });
  const survival = battleScene();
  const progress = { ...markTrainingOffered(emptyProgress()), versus: { last: match, presets: [] } };
  const mirror = new Rehearsal(createRun(matchSetup('party', match)));
  const crashed = await launch({ run: survival, resume: false, progress, settings: BRISK });
  await crashed.button('Versus').click();
  await crashed.button('Start Match').click();
  await crashed.waitForPhase('shop');
  for (const type of ['startRound', 'startRound']) await giveInMatch(crashed, mirror, { type });

  const [first, second] = viewOf(mirror.state).match.order;
  await expect(turnCall(crashed)).toHaveText(NAMES[first]);
  await giveInMatch(crashed, mirror, { type: 'roll', black: 1 });
  await giveInMatch(crashed, mirror, harmlessShot(mirror.state));
  await expect(turnCall(crashed)).toHaveText(NAMES[second]);
  await expect(report(crashed)).toContainText(`${NAMES[first]} missed.`);
  await expect(report(crashed)).toContainText(`${NAMES[second]}’s turn.`);
  await expect(report(crashed)).not.toContainText(/enemy|You /i);
  await crashed.kill();

  const game = await relaunch(crashed);
  await game.button('Continue Match').click();
  expect(await game.waitFor(() => true)).toEqual(viewOf(mirror.state, say));
  await giveInMatch(game, mirror, { type: 'roll', black: 1 });
  await giveInMatch(game, mirror, killingShot(mirror.state));
  await giveInMatch(game, mirror, { type: 'continue' });
  expect((await game.view()).phase.result.match.winners).toEqual([second]);
  await expect(game.page.getByRole('heading', { level: 1 })).toContainText(NAMES[second]);

  const replay = join(temporaryFolder(), 'match.scorchreplay');
  await answerFileDialogs(game, replay);
  await game.button('Export Replay').click();
  await expect(game.page.getByRole('log', { name: 'Notices' })).toContainText('match.scorchreplay');
  expect(verdictOn(replay)).toContain('Confirmed');

  await game.button('Rematch').click();
  const again = await game.waitForPhase('shop');
  expect(again.match.seats).toMatchObject(NAMES.map((name) => ({ name, score: 0 })));

  await game.press('Escape');
  await game.button('Main Menu').click();
  expect((await game.snapshot()).profile.lifetime.totalRuns).toBe(0);
  await game.button('Continue').click();
  expect(await game.waitFor(({ match }) => !match)).toEqual(viewOf(survival, say));
});

test('a draft is picked in turn, scores damage in place of health, and ends with its last weapon', async ({
  launch,
}) => {
  const withheld = WEAPON_IDS.filter((weapon) => weapon !== 'missile');
  const match = lineUp(
    NAMES.map((name) => ({ name })),
    { ...PRESETS.draft, dice: false, withheld },
  );
  const picked = ({ match }) => match.spread.filter(({ takenBy }) => takenBy !== null).length;
  const run = matchScene('draft', match, (state) => picked(state) === 2 * DRAFT.picks - 2);
  // Each is left with only the pick that is made on screen.
  for (const seat of [0, 1]) kitOf(run, seat).stock = {};
  const game = await launch({ run, settings: BRISK });
  const mirror = new Rehearsal(run);
  while (mirror.state.phase.kind === 'choice') {
    const [{ id: option }] = viewOf(mirror.state).phase.options;
    await game.button(`Pick ${wareName('missile')}`).click();
    mirror.give({ type: 'choose', option });
    await catchUp(game, mirror);
  }

  const [first, second] = viewOf(mirror.state).match.order;
  await expect(game.page.getByRole('meter', { name: /health|Madness/ })).toHaveCount(0);
  await giveInMatch(game, mirror, goodHit(mirror.state, 'missile'));
  const { score } = (await game.view()).match.seats[first];
  expect(score).toBeGreaterThan(0);
  await expect(game.page.getByRole('group', { name: NAMES[first] })).toContainText(String(score));
  await expect(turnCall(game)).toHaveText(NAMES[second]);
  await giveInMatch(game, mirror, harmlessShot(mirror.state, 'missile'));
  expect((await game.view()).match.table).toEqual({ winners: [first], isLast: true });
});

/** Two shots of one volley, each of which wrecks the other's tank. */
function planCrossfire(seed) {
  const run = matchScene(
    seed,
    duel({ ...PRESETS.volley, ...FRAIL, dice: false, cracks: false }),
    isPersonsTurn,
  );
  const { order } = viewOf(run).match;
  // Each is found as a lone shot, on a field where it is that seat's turn and nothing is held.
  const shots = order.map((seat) => {
    const alone = structuredClone(run);
    delete alone.battle.held;
    Object.assign(alone, { focus: seat, phase: { ...alone.phase, seat } });
    return killingShot(alone);
  });
  const plan = new Rehearsal(run);
  plan.give(...shots);
  return plan.state.battle.bodies.every(({ health }) => health === 0) ? { run, order, shots } : null;
}

test('in a volley a set aim is hidden, a second press is not the next person’s, and both tanks die', async ({
  launch,
}) => {
  const { run, order, shots } = searchSeeds(planCrossfire);
  const game = await launch({ run, settings: BRISK });
  const { tanks } = (await game.view()).battle;
  await takeAim(game, shots[0]);
  await expect(game.button('Fire')).toBeEnabled();
  // Sent as one, so that a busy machine cannot part them by more than a hand would.
  await Promise.all([0, 1, 2].map(() => game.page.keyboard.press('Space')));

  await expect(turnCall(game)).toHaveText(NAMES[order[1]]);
  await expect(game.button('Fire')).toBeEnabled();
  const aimSet = game.page.getByRole('img', { name: 'Aim set' });
  await expect(aimSet).toHaveCount(1);
  await expect(game.page.getByRole('group', { name: NAMES[order[0]] }).filter({ has: aimSet })).toBeVisible();
  expect(await game.events('fired')).toEqual([]);
  expect((await game.view()).battle.tanks.map(({ aim }) => aim)).toEqual(tanks.map(({ aim }) => aim));
  expect(await aimShown(game)).not.toEqual({ angle: shots[0].angle, power: shots[0].power });

  await takeAim(game, shots[1]);
  await game.press('Space');
  const { match } = await game.waitForPhase('roundComplete');
  expect(await game.events('tankDestroyed')).toHaveLength(2);
  expect(match.table.winners).toEqual([]);
  expect(match.seats.map(({ kills }) => kills)).toEqual([1, 1]);
});
