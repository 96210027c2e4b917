import { kitOf } from '@main/sim/model/play';
import { WEAPON_IDS } from '@shared/content/weapons';
import { challengeName } from '@shared/words/names';
import { battleScene, expect, perform, test } from '../support';
import { figure } from './testing/locators';
import { everythingInReach, finishedRun, folderWith } from './testing/profiles';

test('game over celebrates a new high score, and leads to another run', async ({ launch }) => {
  const dataFolder = folderWith({ runs: [finishedRun(3)], state: battleScene({ round: 5 }) });
  const game = await launch({ dataFolder, resume: true });
  await perform(game, { type: 'abandon' });

  const screen = game.page.getByRole('region', { name: 'Game over' });
  await expect(screen).toContainText('Abandoned');
  await expect(screen).toContainText('New high score!');
  await expect(screen).toContainText('Previous Best: 3 rounds');
  await expect(figure(screen, 'Rounds survived')).toHaveText('5');
  await expect(figure(screen, 'Enemies destroyed')).toHaveText('4');
  await expect(screen.getByRole('img', { name: /^Round 5: Madness/ })).toBeVisible();

  await game.button('New Run').click();
  await expect(game.button('Start Run')).toBeFocused();
  await game.button('Back').click();
  await expect(game.page.getByText('Best Run: 5 rounds')).toBeVisible();
});

test('giving up in the first shop is no high score, even on an empty board', async ({ launch }) => {
  const game = await launch({ settings: {} });
  await game.button('New Run').click();
  await game.button('Start Run').click();
  await game.waitForPhase('shop');
  await perform(game, { type: 'abandon' });

  await expect(game.button('Watch Replay')).toBeVisible();
  await expect(game.page.getByText('New high score!')).toHaveCount(0);
});

test('game over names all that was earned and unlocked, and still does after its replay', async ({
  launch,
}) => {
  const run = battleScene();
  kitOf(run, 0).stats.weaponsUsed = WEAPON_IDS.slice(0, 6);
  const game = await launch({ run, progress: everythingInReach(), settings: { reducedMotion: 'on' } });
  await perform(game, { type: 'abandon' });

  const statistics = game.page.getByRole('region', { name: 'Statistics' });
  await expect(figure(statistics, 'Weapons used')).toHaveText('6');
  await expect(statistics.locator('img')).toHaveCount(6);

  const earned = game.page.getByRole('region', { name: 'Newly earned' });
  await expect(earned).toContainText('New commander Warden');
  await expect(earned).toContainText('New challenge Gale');
  await expect(earned.getByRole('img', { name: 'Mender' })).toHaveText('Mender');
  const rows = await earned
    .getByRole('img')
    .evaluateAll((badges) => badges.map((badge) => badge.getBoundingClientRect().toJSON()));
  expect(rows.length).toBeGreaterThan(18);
  expect(rows.filter(({ top }, index) => top < rows[index - 1]?.bottom)).toEqual([]);

  await game.button('Watch Replay').click();
  await game.button('Close Replay').click();
  await expect(earned.getByRole('img')).toHaveCount(rows.length);
});

test('a Daily shows its twist, and does not pass it on to the next run', async ({ launch }) => {
  const game = await launch({ settings: {} });
  const { page } = game;
  const twist = challengeName((await game.snapshot()).profile.daily.setup.challenge);
  await game.button('Daily').click();
  await expect(page.getByRole('region', { name: 'Daily run' })).toContainText(`Today’s twist${twist}`);
  await game.button('Start Run').click();
  await game.button('Start Round').click();
  await game.waitForPhase('roll');
  await expect(page.getByText(`Daily: ${twist}`)).toBeVisible();

  await perform(game, { type: 'abandon' });
  await game.button('New Run').click();
  await game.button('Start Run').click();
  expect((await game.waitForPhase('shop')).setup).toMatchObject({ mode: 'standard', challenge: null });
});
