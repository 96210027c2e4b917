import { sceneOfEvent } from '@main/sim/modes/descent/scenes/events';
import { stockShelf } from '@main/sim/modes/descent/scenes/shop';
import { descentScene } from './screens/testing/descents';
import { offer } from './screens/testing/descentTours';
import { tab } from './screens/testing/locators';
import { expect, shopScene, test, type Game } from './support';
import { doubleClickInto } from './support/clock';
import { DEVICES } from './support/devices';

const inScene = (game: Game, kind: string) => game.waitFor(({ descent }) => descent?.scene?.kind === kind);
const node = ({ page }: Game, id: string) => page.locator(`[data-node="${id}"]`);
const hint = ({ page }: Game) => page.getByRole('note', { name: 'Hint' });

test('a Descent waits beside a Survival run, teaches once, and is begun again in one press', async ({
  launch,
}) => {
  const game = await launch({ run: shopScene({ round: 3 }), resume: false });
  await game.button('The Descent').click();
  await game.button('Begin Descent').click();
  await expect(hint(game)).toContainText('carry over');
  const { setup } = await game.view();
  expect(setup).toMatchObject({ mode: 'descent', commander: 'gunner', descent: { depth: 0, gentle: false } });

  await game.button('Pause').click();
  await game.button('Main Menu').click();
  await expect(game.button('Continue')).toBeVisible();
  await game.button('Continue Descent').click();
  await expect(game.button('Drive On')).toBeFocused();
  await expect(hint(game)).toHaveCount(0);

  await game.press('Escape');
  await game.button('Abandon Run').click();
  await game.button('Abandon').click();
  await game.button('Descend Again').click();
  const again = await game.waitFor((view) => view.setup.seed !== setup.seed);
  expect(again.descent.scene.kind).toBe('arrival');
  expect((await game.snapshot()).profile.suspendedRuns.map(({ setup }) => setup.mode)).toContain('standard');
});

test('a kill in an event, and another on the map, reroll nothing', async ({ launch, relaunch }) => {
  let game = await launch({
    run: descentScene({ stops: 2, scenes: (traveller) => [sceneOfEvent(traveller, 'last-diner')] }),
  });
  const crash = async () => {
    const before = await game.view();
    await game.kill();
    game = await relaunch(game);
    const { descent, player } = await game.resume();
    expect({ descent, player }).toEqual({ descent: before.descent, player: before.player });
  };
  await offer(game, 'jukebox').click();
  await offer(game, 'black-3').click();
  const { nerve } = (await inScene(game, 'throw')).player;
  await game
    .button(/^Black die/)
    .first()
    .click();
  await game.waitFor(({ player }) => player.nerve === nerve - 1);
  await crash();

  await game.button('Accept').click();
  await game.button('Drive On').click();
  await inScene(game, 'map');
  await crash();
});

test('the map is crossed, and a mod moved, with the gamepad alone', async ({ launch }) => {
  const run = descentScene({ isLaden: true });
  // Camps stand in for all but the boss, so that no fight has to be played on the way.
  for (const stop of run.descent.map)
    if (stop.kind !== 'boss') Object.assign(stop, { kind: 'camp', fight: null });
  const game = await launch({ run });
  const { choose } = await DEVICES.gamepad(game);

  await choose(game.button('Build'));
  await choose(game.button(/: Magazine$/));
  await expect(game.button('Basic Shot: empty')).toBeDisabled();
  await expect(game.page.getByRole('dialog')).toContainText('It never runs out.');
  await choose(game.button('Void Shell: Hex'));
  await game.waitFor(
    ({ descent }) => descent.rack[4].mods.includes('magazine') && descent.spare.includes('hex'),
  );
  await choose(game.button('Close'));

  const chosen = [];
  for (;;) {
    const { id } = (await inScene(game, 'map')).descent.scene.offers.at(-1);
    chosen.push(id);
    await choose(node(game, id));
    if (id === run.descent.map.at(-1).id) break;
    await inScene(game, 'camp');
    await choose(game.button('Leave Without Resting'));
  }
  const { descent } = await game.waitFor((view) => view.descent.fight?.kind === 'boss');
  expect(descent.path).toEqual(chosen);
});

test('a double press chooses once, a sale asks first, and so does a fatal choice', async ({ launch }) => {
  const run = descentScene({
    act: 3,
    stops: 1,
    madness: 20,
    isLaden: true,
    scenes: (traveller) => [
      { kind: 'camp' },
      { kind: 'shop', shelf: stockShelf(traveller, 0), rerolls: 0 },
      sceneOfEvent(traveller, 'own-wreck'),
    ],
  });
  const game = await launch({ run });
  const { page } = game;
  // The shop's way out lies where the camp's does.
  const leave = game.button('Leave Without Resting');
  const { width, height } = await leave.boundingBox();
  await leave.hover({ position: { x: width - 40, y: height / 2 } });
  await doubleClickInto(tab(game, 'Sell'));
  await tab(game, 'Sell').click();

  await offer(game, 'sell-mod-hex').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sell' }).click();
  await game.waitFor(({ descent, player }) => player.money > 2450 && !descent.rack[4].mods.includes('hex'));
  await game.button('Drive On').click();

  await offer(game, 'strip').click();
  await expect(game.button('Cancel')).toBeFocused();
  await game.button('Cancel').click();
  expect((await game.view()).descent.scene.kind).toBe('event');
  await offer(game, 'strip').click();
  await game.button('Give In').click();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('Lost to madness');
});
