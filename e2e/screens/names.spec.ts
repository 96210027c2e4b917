import { MAX_NAME_LENGTH } from '@shared/records';
import { battleScene, expect, perform, test, type Game } from '../support';
import { SimulatedPad } from '../support/pad';
import { finishedRuns, folderWith } from './testing/profiles';

const field = ({ page }: Game) => page.getByRole('textbox', { name: 'Name' });
const plate = (game: Game, name: string) => game.button(`Change name: ${name}`);

test('a name is typed on Game Over, stays text on the board, and signs the next run', async ({ launch }) => {
  const name = '<b>Ann Lee</b> 月';
  const game = await launch({ run: battleScene({ round: 3 }) });
  const { page } = game;
  await perform(game, { type: 'abandon' });

  await expect(game.button('New Run')).toBeFocused();
  const focusedPlate = game.button('Enter your name').and(page.locator(':focus'));
  while ((await focusedPlate.count()) === 0) await game.press('Shift+Tab');
  await game.press('Enter');
  await expect(field(game)).toBeFocused();
  await page.keyboard.type(`${name} and too much`);
  expect(name).toHaveLength(MAX_NAME_LENGTH);
  await game.press('Enter');
  // However often it is pressed again, it finds the name and not the way out.
  await expect(plate(game, name)).toBeFocused();
  await game.press('Space');
  await page.keyboard.type('Mistake');
  await game.press('Escape');
  await expect(plate(game, name)).toBeFocused();

  await game.button('New Run').click();
  await game.button('Start Run').click();
  await game.waitForPhase('shop');
  await perform(game, { type: 'abandon' });
  await expect(plate(game, name)).toBeVisible();
  await game.button('Main Menu').click();
  await game.button('High Scores').click();
  await expect(page.getByRole('table').locator('td:nth-child(2)')).toHaveText([name, name]);
});

test('a name is entered by mouse alone, and changed by gamepad alone', async ({ launch }) => {
  const game = await launch({ run: battleScene({ round: 3 }) });
  await perform(game, { type: 'abandon' });
  await game.button('Enter your name').click();
  for (const key of ['J', 'X', 'Delete', 'O', 'Space', '7', 'Save Name']) await game.button(key).click();
  await expect(plate(game, 'JO 7')).toBeFocused();

  const pad = await SimulatedPad.beside(game.page);
  await pad.plug();
  await pad.tap('down');
  await expect(plate(game, 'JO 7')).not.toBeFocused();
  await pad.tap('up');
  await expect(plate(game, 'JO 7')).toBeFocused();
  await pad.tap('A');
  await expect(game.button('A')).toBeFocused();
  for (const button of ['right', 'A', 'down', 'A'] as const) await pad.tap(button);
  await expect(field(game)).toHaveValue('JO 7BL');
  for (const button of ['down', 'down', 'down', 'down', 'right'] as const) await pad.tap(button);
  await expect(game.button('Save Name')).toBeFocused();
  await pad.tap('A');
  await expect(plate(game, 'JO 7BL')).toBeVisible();
});

test('a run that misses the board is asked for no name', async ({ launch }) => {
  const dataFolder = folderWith({ runs: finishedRuns(12), state: battleScene() });
  const game = await launch({ dataFolder, resume: true });
  await perform(game, { type: 'abandon' });
  await expect(game.page.getByText('Best: 12 rounds')).toBeVisible();
  await expect(game.button('Enter your name')).toHaveCount(0);
});
