import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, shopScene, temporaryFolder, test } from '../support';

test('a storage warning stands over every screen, and can only be folded', async ({ launch }) => {
  const dataFolder = temporaryFolder();
  writeFileSync(join(dataFolder, 'scorched.db'), 'This is not a database. '.repeat(100));
  const game = await launch({ dataFolder });
  const warning = game.page.getByRole('alert');
  await expect(warning).toContainText('damaged');

  await game.button('Hide').click();
  await game.button('New Run').click();
  await expect(warning).toHaveCount(0);
  await game.button('Storage warning').click();
  await expect(warning).toContainText('damaged');
});

test('a screen that fails to draw offers a reload, which comes back to the run', async ({ launch }) => {
  const game = await launch({ run: shopScene() });
  await game.button('Buy Missile').click();
  await expect(game.button('Undo Missile')).toBeVisible();
  await game.page.evaluate(() => {
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        throw new Error('Broken on purpose');
      },
    });
  });
  await game.page.keyboard.press('ArrowRight');
  await expect(game.page.getByRole('dialog', { name: 'The display has failed' })).toContainText('on purpose');

  await game.button('Reload').click();
  await game.button('Resume').click();
  await expect(game.button('Undo Missile')).toBeVisible();
  expect(new Set(game.errors.splice(0).map((error) => error.includes('Broken on purpose')))).toEqual(
    new Set([true]),
  );
});
