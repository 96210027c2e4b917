import { commanderName } from '@shared/words/names';
import { battleScene, expect, perform, shopScene, test } from '../support';
import { figure, radio, tab } from './testing/locators';
import { everythingEarned } from './testing/profiles';

test('the menus are worked by keyboard, and Escape returns the focus to where it was', async ({ launch }) => {
  const game = await launch({ settings: {} });
  await expect(game.button('Continue')).toHaveCount(0);
  await expect(game.button('The Descent')).toBeFocused();

  await game.press('ArrowDown');
  await game.press('ArrowRight');
  await expect(game.button('Challenges')).toBeFocused();
  await expect(game.page.getByRole('tooltip')).toContainText('one rule bent');
  await game.press('Enter');
  await expect(game.page.getByRole('heading', { name: 'Challenges' })).toBeVisible();
  await game.press('Escape');
  await expect(game.button('Challenges')).toBeFocused();

  await game.press('ArrowRight');
  await game.press('ArrowUp');
  await game.press('Enter');
  await expect(game.button('Start Run')).toBeFocused();

  const conditions = game.page.getByRole('region', { name: 'Starting conditions' });
  await expect(figure(conditions, 'First enemy')).toHaveText('Easy');

  await test.step('a locked commander says how to unlock it, and cannot be chosen', async () => {
    const warden = radio(game, /^Warden/);
    await expect(warden).toContainText('Seal 20 cracks, over all your runs.');
    await warden.focus();
    await game.press('Enter');
    await expect(radio(game, /^Gunner/)).toBeChecked();
  });

  await game.button('Start Run').focus();
  await game.press('Enter');
  expect((await game.waitForPhase('shop')).setup).toMatchObject({ mode: 'standard', commander: 'gunner' });
});

test('a seeded run shows its seed, is suspended, and is replaced only after asking', async ({ launch }) => {
  const game = await launch({ progress: everythingEarned() });
  const { page } = game;
  await game.button('New Run').click();
  await radio(game, /^Warden/).click();
  await page.getByRole('textbox', { name: 'Seed' }).pressSequentially('quiet 1 fire\n');
  const { setup } = await game.waitForPhase('shop');
  expect(setup).toMatchObject({
    mode: 'seeded',
    commander: 'warden',
    seed: expect.stringMatching(/^quiet 1 fire$/i),
  });

  await game.button('Pause').click();
  await game.button('Copy Seed').click();
  await expect(game.button('Copied')).toBeVisible();
  expect(await game.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(setup.seed);

  await game.button('Main Menu').click();
  await game.button('Challenges').click();
  await game.button(/^Gale/).click();
  await game.button('Start Run').click();
  await expect(game.button('Cancel')).toBeFocused();
  await game.press('Enter');
  expect((await game.snapshot()).profile.suspended?.setup).toEqual(setup);

  await game.button('Start Run').click();
  await game.button('Abandon and Start').click();
  expect((await game.waitForPhase('shop')).setup).toMatchObject({ mode: 'challenge', challenge: 'gale' });
  expect((await game.snapshot()).profile.lifetime.totalRuns).toBe(1);
});

test('only the first Daily run of the day is ranked', async ({ launch }) => {
  const game = await launch({ settings: {} });
  const { page } = game;
  const { daily } = (await game.snapshot()).profile;

  for (const promise of ['goes on the Daily board', 'for practice']) {
    await game.button('Daily').click();
    await expect(page.getByRole('region', { name: 'Daily run' })).toContainText(promise);
    await expect(page.getByText(commanderName(daily.setup.commander), { exact: true })).toBeVisible();
    await game.button('Start Run').click();
    expect((await game.waitForPhase('shop')).setup).toEqual(daily.setup);
    await perform(game, { type: 'abandon' });
    await expect(page.getByRole('region', { name: 'Game over' })).toContainText('Daily run');
    await expect(game.button('Copy Seed')).toHaveCount(0);
    await game.button('Main Menu').click();
  }

  await game.button('High Scores').click();
  await expect(page.getByText('No scores on this board yet.')).toBeVisible();
  await tab(game, 'Daily').click();
  await expect(game.button('Details')).toHaveCount(1);
  await expect(figure(page.getByRole('region', { name: 'Lifetime' }), 'Total runs')).toHaveText('2');
});

test('a Daily screen left open past midnight starts the run that it shows', async ({ launch }) => {
  const game = await launch({ settings: {} });
  const screen = game.page.getByRole('region', { name: 'Daily run' });
  await game.button('Daily').click();
  await game.button('Start Run').click();
  const yesterday = (await game.waitForPhase('shop')).setup;
  await perform(game, { type: 'abandon' });
  await game.button('Main Menu').click();
  await game.button('Daily').click();
  await expect(screen).toContainText('for practice');

  await game.app.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 86_400_000;
  });
  await game.button('Start Run').click();
  await expect(screen).toContainText('goes on the Daily board');
  const { session, profile } = await game.snapshot();
  expect(session).toBeNull();
  expect(profile.daily.setup.seed).not.toBe(yesterday.seed);

  await expect(screen).toContainText(commanderName(profile.daily.setup.commander));
  await game.button('Start Run').click();
  expect((await game.waitForPhase('shop')).setup).toEqual(profile.daily.setup);
});

test('a run and a Daily wait side by side, and each is continued from the menu', async ({ launch }) => {
  const game = await launch({ run: shopScene({ round: 4 }), resume: false });
  const leave = async () => {
    await game.button('Pause').click();
    await game.button('Main Menu').click();
  };
  await game.button('Daily').click();
  await game.button('Start Run').click();
  await leave();

  for (const [button, mode, round] of [
    ['Continue', 'standard', 4],
    ['Continue Daily', 'daily', 1],
  ]) {
    await expect(game.button(button)).toHaveAccessibleDescription(
      new RegExp(`^${mode}\\b.* Round ${round}$`, 'i'),
    );
    await game.button(button).click();
    expect(await game.waitForPhase('shop')).toMatchObject({ setup: { mode }, round: { number: round } });
    await leave();
    await expect(game.button(button), 'the game played last leads').toBeFocused();
  }

  await game.button('Daily').click();
  await game.button('Start Run').click();
  await expect(game.page.getByRole('dialog')).toContainText('Your Daily run is waiting in round 1');
  expect((await game.snapshot()).profile.lifetime.totalRuns).toBe(0);
});

test('only a seeded run may choose its rules', async ({ launch }) => {
  const game = await launch({ settings: {} });
  await game.button('New Run').click();
  await expect(game.button('Start Run')).toBeVisible();
  await expect(game.page.getByRole('radiogroup', { name: 'Rules' })).toHaveCount(0);
  await game.page.getByRole('textbox', { name: 'Seed' }).fill('old times');
  await expect(radio(game, /newest/)).toBeChecked();
  await radio(game, 'Version 1').click();
  await game.button('Start Run').click();
  expect((await game.waitForPhase('shop')).setup).toMatchObject({ mode: 'seeded', rules: 1 });
  await game.button('Pause').click();
  await expect(game.page.getByRole('region', { name: 'This run' })).toContainText('Older rules (version 1)');
});

test('the pause menu leads to the Codex and the options, and back to the battle', async ({ launch }) => {
  const game = await launch({ run: battleScene() });
  const { page } = game;
  await game.press('Escape');
  await expect(game.button('Resume')).toBeFocused();

  for (const name of ['Codex', 'Options']) {
    await game.button(name).click();
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
    await game.press('Escape');
    await expect(game.button(name)).toBeFocused();
  }

  await game.button('Abandon Run').click();
  await game.press('Escape');
  await expect(game.button('Abandon Run')).toBeFocused();
  await game.press('Escape');
  await expect(page.getByRole('meter', { name: 'Madness' })).toBeVisible();
  expect(await game.snapshot()).toMatchObject({
    session: { paused: false },
    view: { phase: { kind: 'roll' } },
  });
});
