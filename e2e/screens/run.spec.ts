import { WEAPONS } from '@shared/content/weapons';
import { advance, battleScene, expect, findShot, perform, shopScene, test } from '../support';
import { inLocale } from './testing/locales';
import { figure } from './testing/locators';

test('the shop sells, refuses and undoes, until the round starts', async ({ launch }) => {
  const { price, pack } = WEAPONS.missile;
  const game = await launch({ run: shopScene({ money: 2 * price }), env: inLocale('en_US') });
  const dollars = (amount: number) => `$${amount.toLocaleString('en')}`;
  const shop = game.page.getByRole('region', { name: 'Shop' });
  const money = figure(shop, 'Money');
  const card = shop.getByRole('listitem', { name: 'Missile' });

  await expect(figure(shop, 'Enemy skill')).toHaveText('Easy');
  await expect(game.button(/^Buy/).first()).toBeFocused();
  await game.button('Buy Missile').click();
  await expect(money).toHaveText(dollars(price));
  await game.page.keyboard.press('Enter');
  await expect(money).toHaveText('$0');
  await expect(card).toContainText(`Owned: ${2 * pack}`);
  await expect(game.button('Buy Missile')).toBeDisabled();
  await expect(shop.getByRole('region', { name: 'Details' })).toContainText(
    'The most damage for the least money.',
  );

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

test('a card gives the damage that the weapon would do, powers included', async ({ launch }) => {
  const game = await launch({ run: shopScene({ powers: { gunnery: 4 } }) });
  const boosted = (id) => Math.round(WEAPONS[id].damage * 1.4);
  await game.button('Buy Missile').focus();
  await expect(game.button('Buy Missile')).toContainText(String(boosted('missile')));
  const details = game.page.getByRole('region', { name: 'Details' });
  await expect(details.getByRole('meter', { name: 'Damage' })).toHaveAttribute(
    'aria-valuenow',
    String(boosted('missile')),
  );
  await expect(details).toContainText(`Your free Basic Shot has damage ${boosted('basic')}`);
});

test('under an Arabic locale, the shop’s cards use one system of digits', async ({ launch }) => {
  const game = await launch({ run: shopScene(), env: inLocale('ar_EG') });
  expect((await game.snapshot()).locale).toMatch(/^ar/);
  const shop = game.page.getByRole('region', { name: 'Shop' });
  await expect(shop.getByRole('listitem', { name: 'Hydra' })).toContainText(/\d×\d.*\$\d,\d{3}/);
  await expect(shop).not.toContainText(/[٠-٩]/);
});

test('a level-up shows now and next, and a stray Space chooses nothing', async ({ launch }) => {
  const run = battleScene({ madness: 4, powers: { plating: 1 }, dice: ['tentacle'] });
  advance(
    run,
    findShot(run, (_, after) => after.phase.kind === 'levelUp'),
  );
  const game = await launch({ run });
  const plating = game.button(/^Plating/);
  await expect(plating).toContainText('You take 10% less damage');
  await expect(plating).toContainText('You take 20% less damage');

  for (const key of ['Space', 'Space', 'Enter']) await game.page.keyboard.press(key);
  await plating.click();
  await game.waitFor(({ phase }) => phase.kind !== 'levelUp');
  expect(await game.events('powerGained')).toMatchObject([{ power: 'plating', level: 2 }]);
});
