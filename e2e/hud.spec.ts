import { turretPivot } from '@shared/ballistics';
import { FIELD_HEIGHT, FIELD_WIDTH, PLAYER_TANK, SKYLINE } from '@shared/content/field';
import { ITEM_IDS } from '@shared/content/items';
import { WEAPON_IDS } from '@shared/content/weapons';
import { battleScene, expect, test } from './support';
import { graveFindings } from './support/axe';

/** As much as the HUD ever has to show. */
function crowdedScene() {
  const run = battleScene({
    round: 11,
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
  run.battle.tanks[PLAYER_TANK].shield = 100;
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

const SLACK = 2;
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * SLACK;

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

/** Drags to a point of the field, as the stage draws it, that lies at `angle` from the turret. */
async function expectDragAims(game, angle) {
  const { page } = game;
  const canvas = await page.locator('canvas').first().boundingBox();
  const pivot = turretPivot((await game.view()).battle.tanks[PLAYER_TANK]);
  const radians = (angle * Math.PI) / 180;
  const onScreen = (reach) => [
    canvas.x + ((pivot.x + reach * Math.cos(radians)) * canvas.width) / FIELD_WIDTH,
    canvas.y + ((pivot.y - reach * Math.sin(radians)) * canvas.width) / FIELD_WIDTH,
  ];
  await page.mouse.move(...onScreen(0));
  await page.mouse.down();
  await page.mouse.move(...onScreen(240), { steps: 2 });
  await page.mouse.up();
  const slider = page.getByRole('slider', { name: 'Angle' });
  await expect.poll(async () => Number(await slider.getAttribute('aria-valuenow'))).toBeCloseTo(angle, 0);
}

test('the fullest HUD fits at the largest text, and the pointer stays true, as the window is resized', async ({
  launch,
}) => {
  const game = await launch({ run: crowdedScene(), settings: { textSize: 'largest' } });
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
