import { join } from 'node:path';
import { descentSetup } from '@main/bots/descent/trial';
import { playUntil } from '@main/bots/play';
import { createRun, viewOf } from '@main/sim';
import { skirmish } from '@main/sim/testing/descent';
import { ACT_IDS } from '@shared/content/descent/route';
import { t } from '@shared/messages';
import { folderWith } from './screens/testing/profiles';
import { answerFileDialogs, expect, temporaryFolder, test } from './support';
import { searchSeeds } from './support/rehearsal';
import { recordUntil, verdictOn } from './support/replays';
import { follow, guideFor } from './support/traveller';

const WHOLE_DESCENT_MS = 30 * 60_000;

const gently = (seed) => createRun(descentSetup(seed, { gentle: true }));

/** The result of a Descent that the guide wins from here, or else null. */
function victoryFrom(start, seed) {
  const state = structuredClone(start);
  playUntil(state, guideFor(seed));
  return state.phase.result.cause === 'won' ? state.phase.result : null;
}

async function seeTheEnd(game, result) {
  const { page } = game;
  const title = t(`endings.${result.descent.ending}.title`);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  for (const paragraph of t(`endings.${result.descent.ending}.text`).split('\n\n')) {
    await expect(page.getByText(paragraph)).toBeVisible();
    await game.button(/^(Go On|The End)$/).click();
  }
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary.getByRole('heading', { level: 1 })).toContainText(title);
  await expect(summary.getByRole('list', { name: 'Relics' }).getByRole('listitem')).toHaveCount(
    result.descent.relics.length,
  );
}

async function winAndVerify(game, seed) {
  const { phase } = await follow(game, guideFor(seed));
  expect(phase.result.cause).toBe('won');
  await seeTheEnd(game, phase.result);

  const replay = join(temporaryFolder(), 'descent.scorchreplay');
  await answerFileDialogs(game, replay);
  await game.button('Export Replay').click();
  await expect(game.page.getByRole('log', { name: 'Notices' })).toContainText('descent.scorchreplay');
  expect(verdictOn(replay)).toContain('Confirmed');
}

test('the last boss is beaten, the ending and the summary follow, and the replay is Confirmed', async ({
  launch,
}) => {
  test.slow();
  const { seed, state, tape } = searchSeeds((seed) => {
    const state = gently(seed);
    const isAtLastBoss = ({ descent, phase }) =>
      descent.act === ACT_IDS.length && descent.fight?.kind === 'boss' && phase.kind === 'roll';
    const tape = recordUntil(state, guideFor(seed), isAtLastBoss);
    return tape && victoryFrom(state, seed) ? { seed, state, tape } : null;
  });
  const dataFolder = folderWith({ state, tape, settings: { gameSpeed: 3, reducedMotion: 'off' } });
  await winAndVerify(await launch({ dataFolder, resume: true }), seed);
});

test('a whole Descent is won from the menu, and its replay is Confirmed', async ({ launch }) => {
  test.skip(!process.env.SCORCHED_WHOLE_DESCENT, 'It takes minutes: set SCORCHED_WHOLE_DESCENT=1.');
  test.setTimeout(WHOLE_DESCENT_MS);
  const seed = searchSeeds((seed) => (victoryFrom(gently(seed), seed) ? seed : null));
  const game = await launch({ settings: { gameSpeed: 3, reducedMotion: 'off' } });
  const { page } = game;
  await game.button('The Descent').click();
  await page.getByRole('switch', { name: 'Gentle' }).click();
  await page.getByRole('textbox').fill(seed);
  await game.button('Begin Descent').click();
  expect((await game.waitForPhase('choice')).setup).toEqual(gently(seed).setup);

  await winAndVerify(game, seed);
});

test('a boss fight that is killed resumes as it stood, and plays on', async ({ launch, relaunch }) => {
  const { state } = skirmish({ enemies: ['dreadnought'], kind: 'boss', gentle: true });
  const guide = guideFor('test');
  const isRolled = (turn) => (view) => view.phase.kind === 'aim' && view.battle.turn >= turn;
  const first = viewOf(state).battle.turn;
  const game = await launch({ run: state, settings: { gameSpeed: 3 } });
  const before = await follow(game, guide, isRolled(first + 1));
  await game.kill();

  const resumed = await relaunch(game);
  expect(await resumed.resume()).toEqual(before);
  await expect(resumed.page.getByRole('meter', { name: 'The Dreadnought health' }).first()).toHaveAttribute(
    'aria-valuenow',
    String(before.battle.boss.health),
  );
  expect((await follow(resumed, guide, isRolled(first + 2))).battle.turn).toBe(first + 2);
});
