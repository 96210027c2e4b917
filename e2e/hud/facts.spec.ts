// What the HUD tells the player.
import { viewOf } from '@main/sim';
import { growCracks } from '@main/sim/cracks/growth';
import { aimingArc } from '@shared/ballistics';
import { CRACKS } from '@shared/content/cracks';
import { battleScene, expect, findShot, nextDecision, perform, shopScene, takeAim, test } from '../support';
import { expectDragAims } from './testing/drag';

test('the HUD gives the true odds, the challenge, the enemy’s skill and each crack’s worth', async ({
  launch,
}) => {
  const run = battleScene({
    commander: 'occultist',
    powers: { 'dark-pact': 2 },
    mode: 'challenge',
    challenge: 'all-in',
    round: 1,
  });
  // One crack grows until it is worth sealing, while others are still small.
  const conditions = { rank: CRACKS.growthRank, pressure: 0.5, spreadOffset: 0 };
  while (!viewOf(run).battle.wholeCracks.some(({ pays }) => pays))
    growCracks(run.battle, 50, conditions, run.streams.growth);
  const game = await launch({ run });
  const { page } = game;
  const odds = page.getByRole('group', { name: 'The next roll' });
  await expect(odds).toContainText('26% risk');
  await odds.focus();
  await expect(odds).toHaveAccessibleDescription(/Successes: 2.6 on average/);
  await expect(page.getByRole('group', { name: 'Round 1' })).toContainText('All In');
  await expect(page.getByRole('meter', { name: 'Enemy health' })).toContainText('Skill: ');

  const { wholeCracks } = (await game.view()).battle;
  expect(new Set(wholeCracks.map(({ pays }) => pays)).size).toBe(2);
  const tags = page.getByRole('list', { name: 'Cracks' }).getByRole('listitem');
  await expect(tags).toHaveText(wholeCracks.map(({ size }) => String(size)));
  expect(
    await tags.evaluateAll((all) => all.map((tag) => tag.ariaLabel.endsWith('Sealing it pays.'))),
  ).toEqual(wholeCracks.map(({ pays }) => pays));
});

test('the banner gives the enemy’s skill, and no difficulty', async ({ launch }) => {
  const game = await launch({ run: shopScene() });
  // The banner leaves by itself, so the page watches for it.
  const seen = game.page.waitForFunction(
    () => document.querySelector('[aria-label="Round briefing"]')?.textContent,
  );
  await perform(game, { type: 'startRound' });
  const banner = await (await seen).jsonValue();
  expect(banner).toContain('Enemy skillEasy');
  expect(banner).not.toContain('Difficulty');
});

test('the question of a fatal roll offers a reroll while there is Nerve for one', async ({ launch }) => {
  const game = await launch({ run: battleScene({ madness: 20, nerve: 1, dice: ['tentacle', 'tentacle'] }) });
  const question = game.page.getByRole('alertdialog');
  await game.button('Fire').click();
  await expect(question).toContainText('it costs 1 of your 1 Nerve');
  await game.button('Reroll').click();
  await game.waitFor(({ player }) => player.nerve === 0);
  await game.button('Fire').click();
  await expect(question.getByRole('button')).toHaveText(['Go Back', 'Fire Anyway']);
});

test('against an enemy on the left, the aim starts that way, a miss is measured, and the HUD opens for the crosshair', async ({
  launch,
}) => {
  const run = battleScene({ foe: 'left', health: 900, dice: ['blank'], powers: { 'long-sight': 2 } });
  const shot = findShot(run, (_, { battle }) => battle.bodies[0].ranging[0].miss < -60);
  const game = await launch({ run, settings: { gameSpeed: 3, hints: false } });
  const { page } = game;
  await expect(page.getByRole('slider', { name: 'Angle' })).toHaveAttribute('aria-valuenow', '135');

  const sky = page.getByRole('region', { name: 'Battle', exact: true });
  await expectDragAims(game, 175);
  await expect(sky).toHaveCSS('mask-image', 'none');
  const { battle, player } = await game.view();
  const heightOf = (aim) =>
    aimingArc(battle.tanks[0], aim, player.weapons[0].figures, battle, player.arcTicks).at(-1).y;
  const upright = Array.from({ length: 100 }, (_, power) => ({ angle: 100, power }));
  await takeAim(
    game,
    upright.find((aim) => heightOf(aim) < 80),
  );
  await expect(sky).toHaveCSS('mask-image', /radial-gradient/);

  await perform(game, shot);
  const { miss } = (await nextDecision(game)).battle.tanks[0].ranging[0];
  await expect(sky.getByText(`${-miss} short`)).toBeVisible();
  await expect(page.getByRole('log', { name: 'Battle report' })).toContainText(`It fell ${-miss} short.`);
});
