import { TRACK } from '@shared/content/madness';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { battleScene, expect, test } from './support';

const valueOf = async (page, name) =>
  Number(await page.getByRole('slider', { name }).getAttribute('aria-valuenow'));

/** Playwright's own keyboard is American, so other layouts are typed through the protocol beneath it. */
async function foreignKeyboard(page) {
  const session = await page.context().newCDPSession(page);
  return async (code, key) => {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  };
}

test('keys bind by position and are labelled by layout, and typing fires nothing', async ({ launch }) => {
  const game = await launch({
    run: battleScene({ stock: { missile: 1, nuke: 1 } }),
    settings: { keys: { ...DEFAULT_SETTINGS.keys, pause: 'KeyP' } },
  });
  const { page } = game;
  const type = await foreignKeyboard(page);
  const weaponKeys = page.locator('[data-coach=weapon] kbd');

  // AZERTY has its A where QWERTY has Q.
  await type('KeyQ', 'a');
  await expect(game.button(/^Weapon: Nuke/)).toBeVisible();
  await expect(weaponKeys.first()).toHaveText('A');

  await type('KeyQ', 'й');
  await type('KeyE', 'у');
  await type('KeyE', 'у');
  await expect(game.button(/^Weapon: Basic/)).toBeVisible();
  await expect(weaponKeys).toHaveText(['Й', /./, 'У']);

  await type('Digit2', 'é');
  const rolled = await game.waitForPhase('aim');
  expect(rolled.phase.roll.dice).toHaveLength(2);

  await type('KeyP', 'з');
  await expect(game.button('Resume')).toBeVisible();
  await type('KeyP', 'з');
  await expect(game.button('Fire')).toBeEnabled();

  await game.press('Escape');
  await game.button('Main Menu').click();
  await game.button('New Run').click();
  const seed = page.getByRole('textbox');
  await seed.pressSequentially('1 red qat');
  await seed.press('ArrowLeft');
  await seed.press('i');
  await expect(seed).toHaveValue('1 red qait');
  await game.press('Escape');
  expect(await game.resume()).toEqual(rolled);
});

test('a held key goes on turning, a pause takes no moves, and a key can be rebound', async ({ launch }) => {
  const game = await launch({ run: battleScene({ dice: ['blank'] }) });
  const { page } = game;
  const { keyboard } = page;
  const start = await valueOf(page, 'Angle');
  await keyboard.down('ArrowLeft');
  await expect.poll(() => valueOf(page, 'Angle')).toBeGreaterThan(start + 10);
  await keyboard.up('ArrowLeft');
  const aim = [await valueOf(page, 'Angle'), await valueOf(page, 'Power')];
  const view = await game.view();

  await game.press('Escape');
  await game.button('Options').waitFor();
  for (const key of ['ArrowDown', 'ArrowLeft', 'KeyD', 'KeyR']) await keyboard.press(key);
  await game.button('Options').click();
  await page.getByRole('tab', { name: 'Controls' }).click();
  await game.button(/^Reroll the worst die/).click();
  await page.getByText('Press a key', { exact: true }).waitFor();
  await keyboard.press('KeyT');
  await expect
    .poll(async () => (await game.snapshot()).settings.keys)
    .toEqual({ ...DEFAULT_SETTINGS.keys, reroll: 'KeyT', tint: 'KeyR' });
  await game.button('Back').click();
  await game.button('Resume').click();
  await expect(game.button('Fire')).toBeEnabled();
  expect([await valueOf(page, 'Angle'), await valueOf(page, 'Power')]).toEqual(aim);
  expect(await game.view()).toEqual(view);

  await keyboard.press('KeyT');
  await game.waitFor(({ player }) => player.nerve === view.player.nerve - 1);
});

test('Space neither repeats nor confirms a fatal shot', async ({ launch }) => {
  const game = await launch({ run: battleScene({ madness: TRACK.lastSlot, dice: ['tentacle'] }) });
  const { page } = game;
  const { keyboard } = page;
  const warning = page.getByRole('alertdialog', { name: 'This roll is fatal' });
  await keyboard.down('Space');
  await expect(warning).toBeVisible();
  await game.press('Escape');
  await expect(warning).toBeHidden();
  await expect(game.button('Fire')).toBeEnabled();

  // A key that is already down is sent as a repeat.
  await keyboard.down('Space');
  await keyboard.up('Space');
  await keyboard.press('ArrowUp');
  await expect(warning).toBeHidden();

  await game.press('Space');
  await expect(game.button('Go Back')).toBeFocused();
  await keyboard.press('ArrowRight');
  await game.press('Space');
  await expect(game.button('Fire Anyway')).toBeFocused();
  expect(await game.events('fired')).toEqual([]);

  await game.press('Enter');
  await expect(page.getByRole('meter', { name: 'Madness', includeHidden: true })).toHaveAttribute(
    'aria-valuenow',
    String(TRACK.deathSlot),
  );
  await expect(page.getByRole('log', { name: 'Battle report' })).toContainText(`madness ${TRACK.deathSlot}`);
});
