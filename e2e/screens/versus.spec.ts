import { expect, test, type Game } from '../support';
import { doubleClickInto } from '../support/clock';
import { SimulatedPad } from '../support/pad';
import { radio } from './testing/locators';

const MARKUP = '<b>=1+1</b>';

const seat = (game: Game, number: number) => game.button(new RegExp(`^Seat ${number}`));

async function editSeat(game: Game, number: number, name: string, team: string): Promise<void> {
  await seat(game, number).click();
  await game.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await radio(game, team).click();
  await game.button('Done').click();
}

test('the set-up explains what cannot be played, keeps a name as text, and is remembered', async ({
  launch,
}) => {
  const game = await launch({ settings: { reducedMotion: 'on' } });
  const { page } = game;
  const start = game.button('Start Match');
  await game.button('Versus').click();

  await editSeat(game, 1, MARKUP, 'Team A');
  await editSeat(game, 2, MARKUP.toUpperCase(), 'None');
  await expect(start).toBeDisabled();
  await expect(start).toHaveAccessibleDescription('Seat 2: Another seat has this name.');
  await editSeat(game, 2, 'A name of far too many letters', 'Team A');
  await expect(seat(game, 2).locator('bdi')).toHaveText('A name of far to');
  await expect(start).toHaveAccessibleDescription(/no one to fight/);
  await game.button('Add Computer').click();

  await radio(game, /^Draft/).click();
  await game.button(/^House Rules/).click();
  await game.button(/^All but/).click();
  await game.button('Allow None').click();
  await expect(page.getByRole('dialog')).toContainText('Allow at least one weapon');
  await game.button('Nuke').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
  await game.button('Weapons from: previous').click();
  await game.button('Save As').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Only nukes');
  await game.button('Save Rules').click();
  await game.button('Delete Only nukes').waitFor();
  await game.button('Done').click();
  await start.click();
  await expect(page.getByRole('status', { name: `${MARKUP} is shopping` })).toHaveText(MARKUP);
  await game.close();

  const next = await launch({ dataFolder: game.dataFolder });
  await next.button('Versus').click();
  await expect(seat(next, 1).locator('bdi')).toHaveText(MARKUP);
  await expect(seat(next, 3)).toContainText('Regular');
  await next.button('Start Match').click();
  await expect(next.page.getByRole('dialog', { name: 'Abandon your match?' })).toBeVisible();
  await next.button('Cancel').click();
  await next.button(/^Only nukes/).click();
  await next.button('Delete Only nukes').click();
  await next.button('Delete').click();
  await expect(next.button('Only nukes')).toBeHidden();
});

test('a gamepad alone names a seat, claims itself and starts; a double press skips no one’s shop', async ({
  launch,
}) => {
  const game = await launch({ settings: { reducedMotion: 'on' } });
  const pad = await SimulatedPad.beside(game.page);
  const hasFocus = (name: string | RegExp) => expect(game.button(name)).toBeFocused();
  await game.button('Versus').click();
  await hasFocus('Start Match');
  await pad.plug();

  await pad.tap('up');
  await pad.tap('up');
  await pad.tap('left');
  await hasFocus(/^Seat 2/);
  await pad.tap('A');
  await hasFocus('Spell It');
  await pad.tap('A');
  await hasFocus('A');
  await pad.tap('A');
  for (let row = 0; row < 5; row++) await pad.tap('down');
  await pad.tap('right');
  await hasFocus('Save Name');
  await pad.tap('A');
  for (let row = 0; row < 7; row++) await pad.tap('down');
  await hasFocus('Claim a Gamepad');
  await pad.tap('A');
  await game.page.getByText('Press any button').waitFor();
  await pad.tap('B');
  await game.button('Release Gamepad').waitFor();
  await pad.tap('B');
  await expect(seat(game, 2)).toHaveAccessibleName(/^Seat 2 A Pad 1/);
  await pad.tap('down');
  await pad.tap('down');
  await hasFocus('Start Match');
  await pad.tap('A');

  await game.button('Done Shopping').hover();
  await doubleClickInto(game.page.getByRole('status', { name: 'A is shopping' }));
  await game.button('Buy Tracer').click();
  await expect(game.button('Start Round')).toBeVisible();
});
