// Screens, scales and controllers other than the developer's.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '@main/storage/backups';
import { toasts } from './screens/testing/locators';
import { battleScene, expect, perform, test } from './support';
import { SimulatedPad } from './support/pad';

const measure = ({ app }) =>
  app.evaluate(({ BrowserWindow, screen }) => ({
    window: BrowserWindow.getAllWindows()[0].getBounds(),
    room: screen.getPrimaryDisplay().workAreaSize,
  }));

test('on a screen smaller than its smallest size, the window fits, with every button in it', async ({
  launch,
}) => {
  const game = await launch({ scale: 3, settings: { reducedMotion: 'on', effectsQuality: 'low' } });
  const { window, room } = await measure(game);
  expect(window.width).toBeLessThanOrEqual(room.width);
  expect(window.height).toBeLessThanOrEqual(room.height);
  for (const name of ['New Run', 'High Scores', 'Quit'])
    await expect(game.button(name)).toBeInViewport({ ratio: 1 });
});

test('at 175% the window is the same size at every launch', async ({ launch, relaunch }) => {
  let game = await launch({ scale: 1.75 });
  await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1101, 641));
  await game.page.waitForFunction(() => innerWidth < 1110);
  const sizes = [];
  for (let launches = 0; launches < 3; launches++) {
    game = await relaunch(game, { scale: 1.75 });
    const { width, height } = (await measure(game)).window;
    sizes.push({ width, height });
  }
  expect(sizes).toEqual([sizes[0], sizes[0], sizes[0]]);
  expect(sizes[0].width).toBeLessThan(1110);
});

test('a pad is ignored while another window is in front, and a strange pad is explained', async ({
  launch,
}) => {
  const game = await launch({ run: battleScene() });
  const pad = await SimulatedPad.beside(game.page);
  await pad.plug();

  // Under Playwright a page never loses the focus.
  await game.page.evaluate(() => (document.hasFocus = () => false));
  await pad.tap('A');
  await pad.tap('X');
  await game.page.evaluate(() => delete document.hasFocus);
  await game.press('Digit3');
  await game.waitForPhase('aim');
  expect(await game.events('diceRolled')).toMatchObject([{ dice: { length: 3 } }]);
  await pad.tap('A');
  await expect.poll(() => game.events('fired')).not.toEqual([]);

  await game.page.evaluate(() => {
    navigator.getGamepads = () => [{ id: 'Retro Stick (Vendor: 0079 Product: 0011)', mapping: '' }];
    window.dispatchEvent(new Event('gamepadconnected'));
  });
  await expect(toasts(game)).toContainText('“Retro Stick” are in no layout');
});

test('when Windows shuts down, the database is closed and backed up', async ({ launch }) => {
  const game = await launch({ run: battleScene() });
  await perform(game, { type: 'roll', black: 1 });
  await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('session-end'));
  await game.kill();
  expect(existsSync(join(game.dataFolder, 'scorched.db-wal'))).toBe(false);
  expect(listBackups(game.dataFolder)).toHaveLength(1);
});
