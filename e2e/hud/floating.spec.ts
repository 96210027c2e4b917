// What floats over the field covers nothing that matters.
import { aimingArc } from '@shared/ballistics';
import { PUSH_CHANNEL } from '@shared/channels';
import { FIELD_WIDTH } from '@shared/content/field';
import { battleScene, expect, findShot, nextDecision, perform, test } from '../support';
import { LARGEST_TEXT, overlap, SMALLEST } from './testing/boxes';

/** Sends a notice as the main process does. */
const announce = ({ app }, notice) =>
  app.evaluate(
    ({ BrowserWindow }, { channel, notice }) =>
      BrowserWindow.getAllWindows()[0].webContents.send(channel, { type: 'notice', notice }),
    { channel: PUSH_CHANNEL, notice },
  );

const boxesOf = (locator) =>
  locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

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
  const game = await launch({ run, size: SMALLEST, settings: { ...LARGEST_TEXT, reducedMotion: 'off' } });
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
