import { viewOf } from '@main/sim';
import { growCracks } from '@main/sim/cracks/growth';
import { standingHeight } from '@main/sim/terrain/terrain';
import { aimingArc, turretPivot } from '@shared/ballistics';
import { PUSH_CHANNEL } from '@shared/channels';
import { CRACKS } from '@shared/content/cracks';
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
import { ITEM_IDS } from '@shared/content/items';
import { WEAPON_IDS } from '@shared/content/weapons';
import { battleScene, expect, findShot, nextDecision, perform, shopScene, takeAim, test } from './support';
import { graveFindings } from './support/axe';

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
  const pivot = turretPivot((await game.view()).battle.tanks[0]);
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

const SMALLEST = { width: 1024, height: 576 };
const LARGEST_TEXT = { textSize: 'largest' } as const;

/** Sends a notice as the main process does. */
const announce = ({ app }, notice) =>
  app.evaluate(
    ({ BrowserWindow }, { channel, notice }) =>
      BrowserWindow.getAllWindows()[0].webContents.send(channel, { type: 'notice', notice }),
    { channel: PUSH_CHANNEL, notice },
  );

const boxesOf = (locator) =>
  locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

test('the HUD gives the true odds, the challenge, the enemy’s skill and each crack’s worth', async ({
  launch,
}) => {
  const run = battleScene({
    commander: 'occultist',
    powers: { 'dark-pact': 2 },
    mode: 'challenge',
    challenge: 'all-in',
    round: 1,
  });
  // One crack grows until it is worth sealing, while others are still small.
  const conditions = { rank: CRACKS.growthRank, pressure: 0.5, spreadOffset: 0 };
  while (!viewOf(run).battle.wholeCracks.some(({ pays }) => pays))
    growCracks(run.battle, 50, conditions, run.streams.growth);
  const game = await launch({ run, size: SMALLEST, settings: LARGEST_TEXT });
  const { page } = game;
  const odds = page.getByRole('group', { name: 'The next roll' });
  await expect(odds).toContainText('26% risk');
  await odds.focus();
  await expect(odds).toHaveAccessibleDescription(/Successes: 2.6 on average/);
  await expect(page.getByRole('group', { name: 'Round 1' })).toContainText('All In');
  await expect(page.getByRole('meter', { name: 'Enemy health' })).toContainText('Skill: ');

  const { wholeCracks } = (await game.view()).battle;
  expect(new Set(wholeCracks.map(({ pays }) => pays)).size).toBe(2);
  const tags = page.getByRole('list', { name: 'Cracks' }).getByRole('listitem');
  await expect(tags).toHaveText(wholeCracks.map(({ size }) => String(size)));
  expect(
    await tags.evaluateAll((all) => all.map((tag) => tag.ariaLabel.endsWith('Sealing it pays.'))),
  ).toEqual(wholeCracks.map(({ pays }) => pays));
});

test('the banner gives the enemy’s skill, and no difficulty', async ({ launch }) => {
  const game = await launch({ run: shopScene() });
  // The banner leaves by itself, so the page watches for it.
  const seen = game.page.waitForFunction(
    () => document.querySelector('[aria-label="Round briefing"]')?.textContent,
  );
  await perform(game, { type: 'startRound' });
  const banner = await (await seen).jsonValue();
  expect(banner).toContain('Enemy skillEasy');
  expect(banner).not.toContain('Difficulty');
});

test('the question of a fatal roll offers a reroll while there is Nerve for one', async ({ launch }) => {
  const game = await launch({ run: battleScene({ madness: 20, nerve: 1, dice: ['tentacle', 'tentacle'] }) });
  const question = game.page.getByRole('alertdialog');
  await game.button('Fire').click();
  await expect(question).toContainText('it costs 1 of your 1 Nerve');
  await game.button('Reroll').click();
  await game.waitFor(({ player }) => player.nerve === 0);
  await game.button('Fire').click();
  await expect(question.getByRole('button')).toHaveText(['Go Back', 'Fire Anyway']);
});

test('hints and notices keep off the crosshair, and notices off the level-up', async ({ launch }) => {
  const run = battleScene({
    round: 5,
    madness: 4,
    nerve: 0,
    health: 900,
    enemyHealth: 900,
    powers: { 'long-sight': 2 },
    dice: ['tentacle'],
  });
  const game = await launch({ run, size: SMALLEST, settings: { ...LARGEST_TEXT, hints: true } });
  const { page } = game;
  const [hint, toast] = [
    page.getByRole('note', { name: 'Hint' }),
    page.getByRole('log', { name: 'Notices' }).locator('> *'),
  ];
  const { battle, player } = await game.view();
  const scale = SMALLEST.width / FIELD_WIDTH;
  const crosshairOf = (aim) => {
    const { x, y } = aimingArc(battle.tanks[0], aim, player.weapons[0].figures, battle, player.arcTicks).at(
      -1,
    );
    return {
      left: (x - 20) * scale,
      right: (x + 20) * scale,
      top: (y - 20) * scale,
      bottom: (y + 20) * scale,
    };
  };
  const covering = async (notices, parts) =>
    (await boxesOf(notices)).filter((notice) => parts.some((part) => overlap(notice, part)));

  await expect(hint).toBeVisible();
  const [home] = await boxesOf(hint);
  const aims = Array.from({ length: 80 * 50 }, (_, nth) => ({
    angle: 10 + (nth % 80),
    power: 50 + Math.floor(nth / 80),
  }));
  const aim = aims.filter((each) => overlap(crosshairOf(each), home)).at(-1);
  for (const [name, value] of [
    ['Angle', aim.angle],
    ['Power', aim.power],
  ]) {
    const slider = page.getByRole('slider', { name });
    const by = value - Number(await slider.getAttribute('aria-valuenow'));
    const [tens, ones] = by > 0 ? ['PageUp', 'ArrowUp'] : ['PageDown', 'ArrowDown'];
    for (let left = Math.abs(by); left > 0; left -= left >= 10 ? 10 : 1)
      await slider.press(left >= 10 ? tens : ones);
    await expect(slider).toHaveAttribute('aria-valuenow', String(value));
    await slider.blur();
  }
  // With no Nerve, a reroll is refused in a notice.
  await page.keyboard.press('r');
  await expect(toast).toBeVisible();
  await expect.poll(() => covering(hint.or(toast), [crosshairOf(aim)])).toEqual([]);

  await game.button('Fire').click();
  await game.waitForPhase('levelUp');
  const text = page.locator('[data-screen] :is(h1, p, button)');
  await expect(text.first()).toBeVisible();
  await expect(toast).toHaveCount(0);
  await announce(game, {
    tone: 'warning',
    title: 'Long',
    text: 'Enough words to fill more than two lines of a notice, even a wide one.',
  });
  await expect(toast.last()).toContainText('Enough words');
  await expect(page.getByRole('log', { name: 'Notices' })).toHaveCSS('opacity', '1');
  const textBoxes = () =>
    text.evaluateAll((parts) =>
      parts.map((part) => {
        const range = new Range();
        range.selectNodeContents(part);
        return range.getBoundingClientRect().toJSON();
      }),
    );
  await expect.poll(async () => covering(toast, await textBoxes())).toEqual([]);
  await expect(toast.last()).toBeInViewport({ ratio: 1 });
});

test('floating numbers never overlap, and their digits stand apart', async ({ launch }) => {
  const run = battleScene({ round: 5, crackCells: 150, health: 900, enemyHealth: 900, dice: ['success'] });
  run.battle.bodies[1].shield = 9;
  const shot = findShot(
    run,
    (events) =>
      new Set(events.filter(({ type, tank }) => type === 'damaged' && tank === 1).map(({ cause }) => cause))
        .size > 1,
  );
  const game = await launch({ run, size: SMALLEST, settings: LARGEST_TEXT });
  const frames = await game.page.evaluateHandle(() => {
    const frames = [];
    const look = () => {
      const labels = [...document.querySelectorAll('[data-caption]')];
      frames.push(
        labels.map((label) => ({
          ...label.getBoundingClientRect().toJSON(),
          spacing: parseFloat(getComputedStyle(label).letterSpacing),
        })),
      );
    };
    new MutationObserver(look).observe(document.querySelector('canvas').parentElement, {
      childList: true,
      subtree: true,
    });
    return frames;
  });
  await perform(game, shot);
  await nextDecision(game);
  const seen = await frames.jsonValue();
  expect(Math.max(...seen.map(({ length }) => length))).toBeGreaterThan(2);
  expect(seen.filter((labels) => labels.some((a) => labels.some((b) => a !== b && overlap(a, b))))).toEqual(
    [],
  );
  expect(seen.flat().filter(({ spacing }) => !(spacing > 1))).toEqual([]);
});

test('against an enemy on the left, the aim starts that way, a miss is measured, and the HUD opens for the crosshair', async ({
  launch,
}) => {
  const run = battleScene({ foe: 'left', health: 900, dice: ['blank'], powers: { 'long-sight': 2 } });
  const shot = findShot(run, (_, { battle }) => battle.bodies[0].ranging[0].miss < -60);
  const game = await launch({ run, settings: { gameSpeed: 3, hints: false } });
  const { page } = game;
  await expect(page.getByRole('slider', { name: 'Angle' })).toHaveAttribute('aria-valuenow', '135');

  const sky = page.getByRole('region', { name: 'Battle', exact: true });
  await expectDragAims(game, 175);
  await expect(sky).toHaveCSS('mask-image', 'none');
  const { battle, player } = await game.view();
  const heightOf = (aim) =>
    aimingArc(battle.tanks[0], aim, player.weapons[0].figures, battle, player.arcTicks).at(-1).y;
  const upright = Array.from({ length: 100 }, (_, power) => ({ angle: 100, power }));
  await takeAim(
    game,
    upright.find((aim) => heightOf(aim) < 80),
  );
  await expect(sky).toHaveCSS('mask-image', /radial-gradient/);

  await perform(game, shot);
  const { miss } = (await nextDecision(game)).battle.tanks[0].ranging[0];
  await expect(sky.getByText(`${-miss} short`)).toBeVisible();
  await expect(page.getByRole('log', { name: 'Battle report' })).toContainText(`It fell ${-miss} short.`);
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
