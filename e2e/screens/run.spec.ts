import { POWERS } from '@shared/content/powers';
import { WEAPONS } from '@shared/content/weapons';
import { advance, battleScene, expect, findShot, perform, shopScene, test } from '../support';
import { figure } from './testing/locators';
import { finishedRun, folderWith } from './testing/profiles';

test('the shop sells, refuses and undoes, until the round starts', async ({ launch }) => {
  const { price, pack } = WEAPONS.missile;
  const game = await launch({ run: shopScene({ money: 2 * price }) });
  const { locale } = await game.snapshot();
  const dollars = (amount: number) => `$${amount.toLocaleString(locale)}`;
  const shop = game.page.getByRole('region', { name: 'Shop' });
  const money = figure(shop, 'Money');
  const card = shop.getByRole('listitem', { name: 'Missile' });

  await expect(game.button(/^Buy/).first()).toBeFocused();
  await game.button('Buy Missile').click();
  await expect(money).toHaveText(dollars(price));
  await game.page.keyboard.press('Enter');
  await expect(money).toHaveText('$0');
  await expect(card).toContainText(`Owned: ${2 * pack}`);
  await expect(game.button('Buy Missile')).toBeDisabled();
  await expect(shop.getByRole('region', { name: 'Details' })).toContainText(WEAPONS.missile.description);

  await game.page.keyboard.press('ArrowDown');
  await expect(game.button('Undo Missile')).toBeFocused();
  await game.page.keyboard.press('Enter');
  await expect(money).toHaveText(dollars(price));
  await game.page.keyboard.press('Enter');
  await expect(money).toHaveText(dollars(2 * price));
  await expect(game.button('Undo Missile')).toHaveCount(0);
  await expect(game.button('Buy Missile')).toBeFocused();

  await perform(game, { type: 'buy', ware: 'missile' });
  await perform(game, { type: 'startRound' });
  expect((await game.view()).player.weapons).toContainEqual(
    expect.objectContaining({ weapon: 'missile', ammo: pack }),
  );
});

test('a level-up shows now and next, and a stray Space chooses nothing', async ({ launch }) => {
  const run = battleScene({ madness: 4, powers: { plating: 1 }, dice: ['tentacle'] });
  advance(
    run,
    findShot(run, (_, after) => after.phase.kind === 'levelUp'),
  );
  const game = await launch({ run });
  const plating = game.button(/^Plating/);
  await expect(plating).toContainText(POWERS.plating.describe(1));
  await expect(plating).toContainText(POWERS.plating.describe(2));

  for (const key of ['Space', 'Space', 'Enter']) await game.page.keyboard.press(key);
  await plating.click();
  await game.waitFor(({ phase }) => phase.kind !== 'levelUp');
  expect(await game.events('powerGained')).toMatchObject([{ power: 'plating', level: 2 }]);
});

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
