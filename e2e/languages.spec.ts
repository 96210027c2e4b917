import { readCatalogue } from '@shared/messages/testing/catalogues';
import { inLocale } from './screens/testing/locales';
import { radio } from './screens/testing/locators';
import { battleScene, expect, findShot, readyShot, test } from './support';

const [german, russian, chinese] = ['de', 'ru', 'zh-CN'].map(readCatalogue);

/** The families of which a face for more than a few characters has been read. */
const fontsRead = ({ page }) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.fonts]
      .filter(({ status, unicodeRange }) => status !== 'unloaded' && unicodeRange.includes('-'))
      .map(({ family }) => family.replaceAll('"', ''));
  });

test('a first launch follows the system, offers every language by its own name, and keeps the choice', async ({
  launch,
  relaunch,
}) => {
  const env = inLocale('de_AT');
  const game = await launch({ env });
  const offer = game.page.getByRole('radiogroup', { name: german.options.language.label });
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(offer.getByRole('radio')).toHaveText([
    'English',
    'Deutsch',
    'Español',
    'Português',
    'Русский',
    '简体中文',
  ]);
  await expect(radio(game, 'Deutsch')).toBeChecked();
  await expect(offer.locator(':focus')).toHaveCount(0);
  await expect(game.page.getByText(german.options.language.note)).toBeVisible();
  expect((await fontsRead(game)).join()).not.toMatch(/Noto|ZCOOL|Marck/);

  await radio(game, '简体中文').click();
  await expect(game.button(chinese.screens.menu.quit)).toBeVisible();
  await expect.poll(() => fontsRead(game)).toContain('Noto Sans SC');

  const again = await relaunch(game, { env });
  await expect(again.page.locator('html')).toHaveAttribute('lang', 'zh-CN');
});

test('in mid-battle the HUD, the stage and the announcements change language, and the battle goes on', async ({
  launch,
}) => {
  const run = battleScene({ dice: ['success'] });
  const wild = findShot(run, (events) => events.some(({ type }) => type === 'shellLost'));
  const game = await launch({ run, settings: { gameSpeed: 3 } });
  const { page } = game;
  await readyShot(game, wild);
  const { battle } = await game.view();

  await game.button('Pause').click();
  await game.button('Options').click();
  await game.button('Language English').click();
  await radio(game, 'Русский').click();
  await expect(radio(game, 'Русский')).toBeFocused();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  for (const button of [russian.options.language.done, russian.ui.back, russian.screens.pause.resume])
    await game.button(button).click();
  await expect(page.getByRole('region', { name: russian.hud.battle })).toBeVisible();
  expect((await game.view()).battle).toEqual(battle);

  // A label on the stage is soon gone, so they are collected as they come.
  const captions = await page.evaluateHandle(() => {
    const seen = new Set();
    new MutationObserver(() => {
      for (const label of document.querySelectorAll('[data-caption]')) seen.add(label.dataset.caption);
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await game.button(new RegExp(`^${russian.hud.main.fire.name}`)).click();
  await expect.poll(() => captions.evaluate((seen) => [...seen])).toContain(russian.stage.labels.lost);
  await expect(page.getByRole('log', { name: russian.hud.report })).toHaveText(/^[^a-z]*[а-я][^a-z]*$/i);
});

test('while a seed is composed through an input method, Enter and Escape are not the game’s', async ({
  launch,
}) => {
  const game = await launch({ settings: {} });
  const { page } = game;
  const devTools = await page.context().newCDPSession(page);
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await game.button('New Run').click();
  await seed.click();
  for (const key of ['Escape', 'ArrowDown', 'Enter']) {
    await devTools.send('Input.imeSetComposition', { text: 'jiaotu', selectionStart: 6, selectionEnd: 6 });
    await game.press(key);
    await expect(seed, key).toBeFocused();
  }
  await seed.clear();
  await devTools.send('Input.imeSetComposition', { text: 'jiaotu', selectionStart: 6, selectionEnd: 6 });
  await devTools.send('Input.insertText', { text: '焦土' });
  await expect(seed).toHaveValue('焦土');
  await expect.poll(() => fontsRead(game)).toContain('Noto Sans SC');
  await game.press('Enter');
  expect((await game.waitForPhase('shop')).setup.seed).toBe('焦土');
});
