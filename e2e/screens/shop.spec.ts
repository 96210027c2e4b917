import { WEAPONS } from '@shared/content/weapons';
import {
  advance,
  expect,
  findShot,
  nextDecision,
  perform,
  shelfTab,
  shopScene,
  test,
  wareName,
} from '../support';
import { DEVICES, giveBy, padHands } from '../support/devices';
import { SimulatedPad } from '../support/pad';
import { inLocale } from './testing/locales';
import { figure } from './testing/locators';
import { findOverflow } from './testing/overflow';
import { faultsInPseudo } from './testing/pseudo';

const cardsOf = (game) => game.page.getByRole('tabpanel').getByRole('listitem');
const pictureOn = (card) => card.locator('canvas').evaluate((canvas) => canvas.toDataURL());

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
  await expect(shop.getByRole('region', { name: 'Details' })).toContainText('A plain, solid blast.');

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
  await shelfTab(game, 'hydra').click();
  await expect(shop.getByRole('listitem', { name: 'Hydra' })).toContainText(/\d×\d.*\$\d,\d{3}/);
  await expect(shop).not.toContainText(/[٠-٩]/);
});

test('new weapons and items are bought from their tabs by keyboard, by mouse and by gamepad', async ({
  launch,
}) => {
  const game = await launch({ run: shopScene({ money: 20_000 }) });
  const pad = await SimulatedPad.beside(game.page);
  await pad.plug();
  const errands = [
    [DEVICES.keyboard(game), ['grenade', 'conductor']],
    [DEVICES.mouse(game), ['deflector', 'fan']],
    [padHands(game, pad), ['ram', 'jump-jets']],
  ];
  for (const [hands, wares] of errands)
    for (const ware of wares) await giveBy(hands, game, { type: 'buy', ware });
  await expect
    .poll(async () => (await game.events('bought')).map(({ ware }) => ware))
    .toEqual(errands.flatMap(([, wares]) => wares));

  await pad.tap('LB');
  await expect(shelfTab(game, 'shield')).toHaveAttribute('aria-selected', 'true');
});

test('the switch leaves what can be afforded or undone, and a suggestion leads to its card', async ({
  launch,
}) => {
  const game = await launch({ run: shopScene({ money: WEAPONS.missile.price }) });
  await expect(game.button('Buy Nuke')).toBeVisible();
  await game.page.getByRole('switch', { name: 'Affordable only' }).click();
  await expect(game.button('Buy Nuke')).toHaveCount(0);
  await expect(game.button('Buy Tracer')).toBeVisible();

  const [{ ware, reason }] = (await game.view()).phase.suggestions;
  await shelfTab(game, 'fuel').click();
  await expect(game.button(`Try ${wareName(ware)}`)).toContainText(reason);
  await game.button(`Try ${wareName(ware)}`).click();
  await expect(game.button(`Buy ${wareName(ware)}`)).toBeFocused();

  await perform(game, { type: 'buy', ware: 'missile' });
  await expect(cardsOf(game)).toHaveText([/Missile/]);
  await shelfTab(game, 'shield').click();
  await expect(game.page.getByRole('tabpanel')).toHaveText('You cannot afford anything on this shelf.');
});

test('the next shop opens on the tab that the last was left on, and its picture is of the round that follows', async ({
  launch,
}) => {
  const run = shopScene({ stock: { nuke: 1 } });
  const rehearsed = structuredClone(run);
  const opening = [{ type: 'startRound' }, { type: 'roll', black: 1 }];
  for (const command of opening) advance(rehearsed, command);
  const winner = findShot(
    rehearsed,
    (_, after) => after.phase.kind === 'finale' && after.battle.bodies[0].health > 0,
    'nuke',
  );

  const game = await launch({ run, settings: { gameSpeed: 3 } });
  const picture = await game.page.getByRole('img', { name: /^The next field/ }).getAttribute('aria-label');
  await shelfTab(game, 'quake').click();
  await perform(game, opening[0]);
  const [own, foe] = (await nextDecision(game)).battle.tanks;
  expect(picture.replaceAll(',', '')).toContain(
    `${Math.round(Math.abs(foe.x - own.x))} to your ${foe.x < own.x ? 'left' : 'right'}`,
  );

  for (const command of [opening[1], winner]) await perform(game, command);
  await nextDecision(game);
  await perform(game, { type: 'continue' });
  await expect(shelfTab(game, 'quake')).toHaveAttribute('aria-selected', 'true');
  await expect(game.button('Buy Quake')).toBeVisible();

  await game.press('Escape');
  for (const button of ['Main Menu', 'Versus', 'Start Match']) await game.button(button).click();
  await expect(shelfTab(game, 'missile'), 'another game').toHaveAttribute('aria-selected', 'true');
});

test('a card plays its ware at work', async ({ launch }) => {
  const game = await launch({ run: shopScene(), settings: { reducedMotion: 'off' } });
  const seen = new Set();
  await expect
    .poll(async () => seen.add(await pictureOn(cardsOf(game).first())).size, { intervals: [100] })
    .toBeGreaterThan(5);
});

test('every tab fits the smallest window at the largest text, with a still of each ware', async ({
  launch,
}) => {
  const game = await launch({
    run: shopScene({ money: 2500, madness: 15 }),
    size: { width: 1024, height: 576 },
    settings: { textSize: 'largest', reducedMotion: 'on' },
  });
  let cards = 0;
  for (const tab of await game.page.getByRole('tab').all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    const shelved = await cardsOf(game).count();
    const stills = () =>
      game.page
        .locator('li canvas')
        .evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
    await expect.poll(stills).toBe(shelved);
    expect(await game.page.evaluate(findOverflow)).toEqual([]);
    expect.soft(await faultsInPseudo(game)).toEqual([]);
    cards += shelved;
  }
  expect(cards).toBe((await game.view()).phase.offers.length);
});
