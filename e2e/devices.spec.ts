import { viewOf } from '@main/sim';
import { ITEMS } from '@shared/content/items';
import { SWIRLS } from '@shared/content/madness';
import { WEAPONS } from '@shared/content/weapons';
import { say } from '@shared/messages';
import { DEVICES, giveBy, padHands, steerTo } from './support/devices';
import { SimulatedPad } from './support/pad';
import { goodHit, Rehearsal, searchSeeds } from './support/rehearsal';
import { battleScene, expect, shopScene, test } from './support';

/** A short round that has a purchase, a reroll, a drive, an item and a level-up in it. */
function planRound(seed) {
  const run = shopScene({
    seed,
    madness: SWIRLS[0].slot - 1,
    money: WEAPONS.nuke.price + ITEMS.shield.price,
  });
  const plan = new Rehearsal(run);
  plan.give(
    { type: 'buy', ware: 'nuke' },
    { type: 'buy', ware: 'shield' },
    { type: 'startRound' },
    { type: 'roll', black: 3 },
    { type: 'reroll', die: 0 },
    { type: 'useItem', item: 'shield' },
    { type: 'drive', direction: 1 },
  );
  plan.fight(2, (state) => goodHit(state, state.seats[0].kit.stock.nuke ? 'nuke' : 'basic'));
  if (plan.state.phase.kind !== 'roundComplete' || !plan.hasSeen('powerGained')) return null;
  plan.give({ type: 'continue' });
  return { run, plan };
}

for (const [device, handsFor] of Object.entries(DEVICES)) {
  test(`a round is played from the menu with the ${device} alone`, async ({ launch }) => {
    const { run, plan } = searchSeeds(planRound);
    const game = await launch({ run, resume: false, settings: { gameSpeed: 3 } });
    const hands = await handsFor(game);
    await hands.choose(game.button('Continue'));

    const mirror = new Rehearsal(run);
    for (const command of plan.commands) {
      await game.waitFor(
        ({ tick, phase }) => tick === mirror.state.tick && phase.kind === mirror.state.phase.kind,
      );
      const before = await game.view();
      await giveBy(hands, game, command);
      await game.waitFor((view) => view !== before);
      mirror.give(command);
    }

    expect(await game.view()).toEqual(viewOf(plan.state, say));
    await expect(game.page.locator('html')).toHaveAttribute('data-device', device);
  });
}

test('a gamepad works the menus, takes over the prompts, and pauses the game when unplugged', async ({
  launch,
}) => {
  const game = await launch({ run: battleScene() });
  const { page } = game;
  const pad = await SimulatedPad.beside(page);
  const tap = (button) => pad.tap(button);
  await page.keyboard.press('ArrowLeft');
  await expect(game.button('Roll')).toContainText('Space');
  expect(await pad.reads(), 'reads with no pad plugged in').toBe(0);

  await pad.plug();
  const angle = page.getByRole('slider', { name: 'Angle' });
  const before = Number(await angle.getAttribute('aria-valuenow'));
  await pad.flick([0.3, 0, 0, 0]);
  await pad.tap('LT', 'left');
  await expect(angle).toHaveAttribute('aria-valuenow', String(before + 0.1));
  await expect(game.button('Roll').locator('kbd')).toHaveText('A');

  await tap('Menu');
  await game.button('Options').waitFor();
  await padHands(game, pad).choose(game.button('Options'));
  const { masterVolume } = (await game.snapshot()).settings;
  await steerTo(page.getByRole('slider', { name: /master/i }), tap);
  await tap('left');
  await expect.poll(async () => (await game.snapshot()).settings.masterVolume).toBeLessThan(masterVolume);
  await tap('B');
  await expect(game.button('Resume')).toBeVisible();
  await tap('B');
  await expect(game.button('Roll')).toBeEnabled();

  await pad.plug(false);
  const reads = await pad.reads();
  await game.button('Resume').click();
  await expect(game.button('Roll')).toContainText('Space');
  expect(await pad.reads()).toBe(reads);
});
