import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_KEYS } from '@shared/content/controls';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { answerFileDialogs, battleScene, expect, temporaryFolder, test, type Game } from '../support';
import { figure, radio, tab, toasts } from './testing/locators';
import { finishedRuns, folderWith } from './testing/profiles';

const settingsOf = async (game: Game) => (await game.snapshot()).settings;
const textSize = (game: Game) =>
  game.button('Back').evaluate((button) => parseFloat(getComputedStyle(button).fontSize));

test('options apply at once, survive a restart, and can be reset', async ({ launch, relaunch }) => {
  const first = await launch({ settings: { reducedMotion: 'off' } });
  await first.button('Options').click();
  const music = first.page.getByRole('slider', { name: 'Music' });
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await music.press(key);
  await first.page.getByRole('switch', { name: 'Hints' }).click();
  await radio(first, '2×').click();

  await tab(first, 'Accessibility').click();
  const usualSize = await textSize(first);
  await radio(first, 'Largest').click();
  await expect.poll(() => textSize(first)).toBeGreaterThan(usualSize);
  await radio(first, 'Red–green').click();
  await radio(first, 'On').click();
  await expect(first.page.locator('html')).toHaveAttribute('data-motion', 'reduced');

  const game = await relaunch(first);
  expect(await settingsOf(game)).toEqual({
    ...DEFAULT_SETTINGS,
    musicVolume: 0.1,
    hints: false,
    gameSpeed: 2,
    textSize: 'largest',
    palette: 'red-green',
    reducedMotion: 'on',
  });
  await game.button('Options').click();
  await expect(radio(game, '2×')).toBeChecked();
  await game.button('Reset to Defaults').click();
  await game.button('Reset').click();
  await expect(radio(game, '1×')).toBeChecked();
  await expect.poll(() => settingsOf(game)).toEqual(DEFAULT_SETTINGS);
});

test('a key is rebound, with conflicts caught, and then plays', async ({ launch }) => {
  const game = await launch({ run: battleScene(), resume: false });
  const { page } = game;
  const status = page.getByRole('tabpanel').getByRole('status');
  const bind = async (key: string) => {
    await game.button(/^Roll 1 black die/).click();
    await expect(status).toContainText('Press a key');
    await page.keyboard.press(key);
  };
  await game.button('Options').click();
  await tab(game, 'Controls').click();

  await bind('Escape');
  await expect(status).toContainText('Choose an action');
  await bind('Tab');
  await expect(status).toContainText('kept for the menus');
  expect((await settingsOf(game)).keys).toEqual(DEFAULT_SETTINGS.keys);

  await bind(DEFAULT_KEYS.emote);
  await expect(status).toContainText('“Emote” has moved to 1');
  await expect
    .poll(async () => (await settingsOf(game)).keys)
    .toEqual({ ...DEFAULT_SETTINGS.keys, roll1: DEFAULT_KEYS.emote, emote: DEFAULT_KEYS.roll1 });

  for (const key of ['KeyP', 'Escape']) {
    await game.button(/^Pause/).click();
    await expect(status).toContainText('Press a key');
    await page.keyboard.press(key);
    await expect.poll(async () => (await settingsOf(game)).keys.pause).toBe(key);
  }

  await game.button('Back').click();
  await game.resume();
  await page.keyboard.press(DEFAULT_KEYS.emote);
  expect((await game.waitForPhase('aim')).phase).toMatchObject({ roll: { dice: [{ kind: 'black' }] } });
});

test('a profile is exported, erased after two questions, and imported after a preview', async ({
  launch,
}) => {
  const game = await launch({ dataFolder: folderWith({ runs: finishedRuns(3) }) });
  const totalRuns = async () => (await game.snapshot()).profile.lifetime.totalRuns;
  const files = temporaryFolder();
  await game.button('Options').click();
  await tab(game, 'Data').click();

  await answerFileDialogs(game, join(files, 'mine.scorchprofile'));
  await game.button('Export Profile').click();
  await expect(toasts(game)).toContainText('mine.scorchprofile');

  for (const lastAnswer of ['Cancel', 'Erase Forever']) {
    expect(await totalRuns()).toBe(3);
    await game.button('Erase All Data').click();
    await expect(game.page.getByRole('dialog').getByRole('button', { name: /^Export/ })).toBeVisible();
    await game.button('Erase').click();
    await expect(game.button('Erase Forever')).toBeDisabled();
    await game.page.getByRole('switch', { name: /backups will be gone/ }).click();
    await game.button(lastAnswer).click();
  }
  await expect(toasts(game)).toContainText('Erased');
  await expect.poll(totalRuns).toBe(0);

  await game.button('Import Profile').click();
  await expect(figure(game.page.getByRole('dialog'), 'Runs')).toHaveText('3');
  expect(await totalRuns()).toBe(0);
  await game.button('Replace').click();
  // Until this notice the import is still at work, and another is refused.
  await expect(toasts(game)).toContainText('Imported');
  await expect.poll(totalRuns).toBe(3);

  writeFileSync(join(files, 'letter.txt'), 'Dear commander');
  await answerFileDialogs(game, join(files, 'letter.txt'));
  await game.button('Import Profile').click();
  await expect(toasts(game)).toContainText(/not a .*profile/i);
  await expect(game.page.getByRole('dialog')).toHaveCount(0);
});
