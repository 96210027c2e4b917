// The HUD fits the window, and stays true to the field, at any size and scale.
import { standingHeight } from '@main/sim/terrain/terrain';
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
import { ITEM_IDS } from '@shared/content/items';
import { WEAPON_IDS } from '@shared/content/weapons';
import { battleScene, expect, test } from '../support';
import { graveFindings } from '../support/axe';
import { LARGEST_TEXT, overlap, SMALLEST } from './testing/boxes';
import { expectDragAims } from './testing/drag';

/** As much as the HUD ever has to show. */
function crowdedScene() {
  const run = battleScene({
    round: 11,
    mode: 'challenge',
    challenge: 'glass-cannon',
    commander: 'seismologist',
    madness: 20,
    money: 18_450,
    stock: Object.fromEntries([...WEAPON_IDS.slice(1), ...ITEM_IDS].map((ware) => [ware, 12])),
    powers: {
      gunnery: 1,
      plating: 1,
      'steady-nerve': 1,
      'field-repair': 1,
      'slow-cracks': 1,
      'crack-down': 1,
    },
    dice: ['success-tentacle', 'elder', 'success'],
  });
  run.phase.dice.push(...Array(4).fill({ kind: 'green', face: 'success-elder' }));
  run.battle.bodies[0].shield = 100;
  run.battle.bodies[0].conditions = ['deflecting', 'defended', 'anchored', 'warded'];
  run.battle.bodies[1].conditions = ['jammed', 'lulled'];
  run.battle.weather = { kind: 'tide', level: 740, next: 300 };
  return run;
}

/** The boxes of the HUD's controls and texts, in field units. */
const measureHud = (page) =>
  page.evaluate((fieldWidth) => {
    const field = document.querySelector('[data-field]').getBoundingClientRect();
    const scale = fieldWidth / field.width;
    const hud = document.querySelector('[data-hud]');
    const parts = [...hud.querySelectorAll('button, [tabindex], .caption, .display, kbd')].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
    return parts.map((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return {
        name: part.ariaLabel ?? part.textContent,
        left: (left - field.left) * scale,
        right: (right - field.left) * scale,
        top: (top - field.top) * scale,
        bottom: (bottom - field.top) * scale,
        isOnScreen: left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
        kin: parts.flatMap((other, index) => (part.contains(other) || other.contains(part) ? [index] : [])),
        isBadge: part.closest('[aria-label*=" die: "]') !== null && part.tagName === 'KBD',
      };
    });
  }, FIELD_WIDTH);

/** Once `panel` has arrived, the HUD is tidy and passes axe. */
async function expectFit(panel) {
  await panel.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  await expectTidy(panel.page());
  expect(await graveFindings(panel.page())).toEqual([]);
}

async function expectTidy(page) {
  const boxes = await measureHud(page);
  expect(boxes.length).toBeGreaterThan(20);
  const faults = boxes.flatMap((box, index) => [
    ...(box.isOnScreen ? [] : [`${box.name} is off the screen`]),
    ...(box.bottom > SKYLINE && box.top < FIELD_HEIGHT ? [`${box.name} covers the ground`] : []),
    ...boxes
      .filter(
        (other, nth) =>
          nth > index && !box.kin.includes(nth) && !box.isBadge && !other.isBadge && overlap(box, other),
      )
      .map((other) => `${box.name} overlaps ${other.name}`),
  ]);
  expect(faults).toEqual([]);
}

test('the fullest HUD fits at the largest text, and the pointer stays true, as the window is resized', async ({
  launch,
}) => {
  const game = await launch({ run: crowdedScene(), scale: 1, settings: { textSize: 'largest' } });
  const { page } = game;
  for (const [width, height, angle] of [
    [2560, 1080, 20],
    [1100, 900, 60],
    [1024, 576, 35],
  ]) {
    await game.resize({ width, height });
    await expectDragAims(game, angle);
    await expectTidy(page);
  }

  for (const [open, count] of [
    [/^Weapon:/, WEAPON_IDS.length],
    ['Items', ITEM_IDS.length],
  ]) {
    await game.button(open).click();
    await expect(page.getByRole('dialog').getByRole('button', { name: /, / })).toHaveCount(count);
    await expectFit(page.getByRole('dialog'));
    await game.button('Close').click();
  }
  await game.button('Fire').click();
  await expectFit(page.getByRole('alertdialog'));
});

test('at 150% scale the pointer stays true, and every part of the HUD explains itself', async ({
  launch,
}) => {
  const game = await launch({
    run: battleScene({ round: 5, madness: 7, dice: ['success', 'tentacle'] }),
    scale: 1.5,
  });
  const { page } = game;
  await expectDragAims(game, 50);
  await expectTidy(page);
  await expect(page.getByRole('meter', { name: 'Madness' })).toHaveAttribute('aria-valuenow', '7');

  expect(await graveFindings(page)).toEqual([]);

  const stops = await page.locator('[data-hud] :is(button, [tabindex]):not([tabindex="-1"])').count();
  expect(stops).toBeGreaterThan(15);
  for (let stop = 0; stop < stops; stop++) {
    await page.keyboard.press('Tab');
    await expect(page.locator(':focus')).toHaveAccessibleDescription(/\w/);
  }
});

/** The player and an ally, against an enemy and a wreck. */
function fourTanks() {
  const run = battleScene({ round: 5, dice: ['success'] });
  const { seats, battle } = run;
  for (const [team, x, health] of [
    [seats[0].team, 560, 17],
    [seats[1].team, 980, 0],
  ]) {
    const seat = seats.push({ ...structuredClone(seats[1]), team }) - 1;
    battle.bodies.push({
      ...structuredClone(battle.bodies[1]),
      seat,
      team,
      x,
      y: standingHeight(battle.terrain, x),
      health,
    });
    battle.bouts.push(structuredClone(battle.bouts[1]));
    battle.terms.order.push(seat);
  }
  return run;
}

test('every tank of a crowd has a plate, and the HUD still fits', async ({ launch }) => {
  const { page } = await launch({ run: fourTanks(), size: SMALLEST, settings: LARGEST_TEXT });
  await expect(page.getByRole('meter', { name: 'Ally 1 health' })).toHaveAttribute('aria-valuenow', '17');
  await expect(page.getByRole('meter', { name: 'Enemy 2 health' })).toHaveAttribute('aria-valuenow', '0');
  await expect(page.getByRole('group', { name: /next shot/ })).toHaveCount(2);
  await expectTidy(page);
});
