import { viewOf } from '@main/sim';
import { WEAPON_IDS } from '@shared/content/weapons';
import { battleScene, expect, test } from './support';
import { graveFindings } from './support/axe';
import { DEVICES, giveBy } from './support/devices';

for (const [device, handsFor] of Object.entries(DEVICES)) {
  test(`the Firing Range is set up, fired on and left with the ${device} alone, and stores nothing`, async ({
    launch,
  }) => {
    const run = battleScene({ dice: ['success'] });
    const game = await launch({ run, resume: false, settings: { gameSpeed: 3, effectsQuality: 'low' } });
    const { page } = game;
    const { profile } = await game.snapshot();
    const hands = await handsFor(game);
    const panel = page.getByRole('dialog', { name: 'Firing Range' });
    const openPanel = async () => {
      await hands.openRangePanel();
      await panel.waitFor();
    };

    await hands.choose(game.button('Firing Range'));
    const { battle: fresh } = await game.waitForPhase('roll');
    await expect(game.button('Roll')).toBeEnabled();
    await hands.nextTarget();
    await expect(game.button('Aim at Enemy 2')).toHaveAttribute('aria-current', 'true');

    await openPanel();
    await hands.choose(panel.getByRole('radio', { name: 'Spring' }));
    await hands.choose(panel.getByRole('radio', { name: 'Tide of void' }));
    await hands.choose(panel.getByRole('switch', { name: 'Return fire' }));
    await hands.choose(panel.getByRole('switch', { name: 'Objects' }));
    await hands.slide(panel.getByRole('slider', { name: 'Wind' }));
    await hands.slide(panel.getByRole('slider', { name: 'Madness' }));
    const { round, battle } = await game.waitFor(({ player }) => player.madness > 1);
    expect(round).toMatchObject({ walls: 'spring', weather: 'tide' });
    expect([battle.wind > 0, battle.objects.length > 0]).toEqual([true, true]);
    if (device === 'keyboard') expect(await graveFindings(page)).toEqual([]);
    await hands.choose(game.button('Close'));

    await hands.openWeapons();
    await expect(page.getByRole('dialog').getByRole('button', { name: /, / })).toHaveCount(WEAPON_IDS.length);
    await hands.choose(game.button(/^Shaft,/));
    await expect(game.button(/^Weapon: Shaft,/)).toBeVisible();
    await hands.roll(0);
    await game.waitForPhase('aim');
    await giveBy(hands, game, { type: 'useItem', item: 'wind-fan' });
    await game.waitFor(({ battle }) => battle.wind === 0);
    await expect(game.button('Fire')).toBeEnabled();
    await hands.act(game.button('Fire'));

    const answered = await game.waitFor(({ phase, battle }) => phase.kind === 'enemyRoll' || battle.turn > 1);
    if (answered.phase.kind === 'enemyRoll') await giveBy(hands, game, { type: 'acceptRoll' });
    const dug = await game.waitForPhase('roll');
    expect(await game.events('fired')).toMatchObject([{ tank: 0, weapon: 'shaft' }, { tank: 1 }]);
    expect(dug.battle.terrain.surface).not.toEqual(fresh.terrain.surface);

    await expect(game.button('Roll')).toBeEnabled();
    await openPanel();
    await hands.choose(game.button('Restore Ground'));
    await expect.poll(async () => (await game.view()).battle.terrain.surface).toEqual(fresh.terrain.surface);
    await expect(panel).toBeHidden();
    await openPanel();
    await hands.choose(game.button('Leave Range'));
    await game.button('New Run').waitFor();
    await expect(page.locator('html')).toHaveAttribute('data-device', device);

    expect((await game.snapshot()).profile).toEqual(profile);
    expect((await game.resume()).battle).toEqual(viewOf(run).battle);
  });
}
