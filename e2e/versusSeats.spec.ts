import { viewOf } from '@main/sim';
import { PACES } from '@renderer/input/hold';
import { SKYLINE } from '@shared/content/field';
import { PRESETS } from '@shared/content/versus';
import { findOverflow } from './screens/testing/overflow';
import { faultsInPseudo } from './screens/testing/pseudo';
import { expect, test } from './support';
import { graveFindings } from './support/axe';
import { padHands } from './support/devices';
import {
  aimShown,
  BRISK,
  catchUp,
  FRAIL,
  giveInMatch,
  harmlessShot,
  isPersonsTurn,
  killingShot,
  lineUp,
  matchScene,
  turnCall,
} from './support/matches';
import { SimulatedPad } from './support/pad';
import { Rehearsal, searchSeeds } from './support/rehearsal';
import { settled } from './support/settled';

const TEAMS = [
  { name: 'Ada', team: 0 },
  { name: 'Bo', team: 1 },
  { name: 'Cy', team: 1 },
].map((sitter) => ({ ...sitter, handicap: 50 }));

/** Ada wrecks Bo, who plants a root; Cy misses, and Ada wrecks Cy. */
function planTeams(seed) {
  const run = matchScene(seed, lineUp(TEAMS, { ...FRAIL, dice: false }), isPersonsTurn);
  if (viewOf(run).match.order.join() !== '0,1,2') return null;
  const plan = new Rehearsal(run);
  plan.give(killingShot(plan.state));
  const { phase } = viewOf(plan.state);
  if (phase.kind !== 'plant') return null;
  plan.give({ type: 'plant', x: Math.max(...phase.sites.map(({ x }) => x)) });
  plan.give(harmlessShot(plan.state));
  plan.give(killingShot(plan.state));
  return plan.state.phase.kind === 'roundComplete' ? { run, commands: plan.commands } : null;
}

test('in a match of teams each gamepad acts only for its owner, and an unplugged one is replaced', async ({
  launch,
}) => {
  const { run, commands } = searchSeeds(planTeams);
  const [opener, root, miss, closer] = commands;
  const game = await launch({ run, settings: BRISK });
  const { page } = game;
  const mirror = new Rehearsal(run);
  const dialog = page.getByRole('dialog', { name: 'Gamepads' });
  const pads = [];
  for (const place of [0, 1, 2]) pads.push(await SimulatedPad.beside(page, place));
  const [adas, bos, spare] = pads;

  // A resumed match asks as soon as a pad shows itself.
  for (const pad of [adas, bos]) await pad.plug();
  await expect(dialog).toBeVisible();
  await padHands(game, adas).choose(game.button('Claim Gamepad for Ada'));
  await game.button('Claim Gamepad for Bo').click();
  await bos.tap('X');
  await expect(dialog.getByRole('listitem')).toContainText(['Gamepad 1', 'Gamepad 2', 'Keyboard and mouse']);
  await game.button('Play On').click();

  async function expectIgnored(...strays) {
    await expect(game.button('Fire')).toBeEnabled();
    const [view, aim] = [await game.view(), await aimShown(game)];
    for (const stray of strays) await stray();
    expect(await aimShown(game)).toEqual(aim);
    expect(await game.view()).toBe(view);
  }
  const meddleBy = (pad) => () => pad.tap('left', 'up', 'A');
  const meddleByKeys = () => game.press('ArrowLeft').then(() => game.press('Space'));

  await expectIgnored(meddleBy(bos), meddleByKeys);
  await giveInMatch(game, mirror, opener, padHands(game, adas));

  await expect(turnCall(game)).toHaveText('Bo');
  await bos.plug(false);
  await expect(dialog).toContainText('Bo’s gamepad was unplugged');
  expect((await game.snapshot()).session.paused).toBe(true);
  await spare.plug();
  await spare.tap('A');
  await expect(dialog.getByRole('listitem')).toContainText(['Gamepad 1', 'Gamepad 3', 'Keyboard and mouse']);
  await padHands(game, spare).choose(game.button('Play On'));

  await expect(game.button('Plant')).toBeEnabled();
  await adas.tap('A');
  const { sites } = (await game.view()).phase;
  for (let step = 1; step < sites.length; step++) await spare.tapAtOnce('right');
  await spare.tap('A');
  mirror.give(root);
  await catchUp(game, mirror);
  expect((await game.events('crackRooted')).at(-1).at.x).toBe(root.x);

  await expectIgnored(meddleBy(adas), meddleBy(spare));
  await giveInMatch(game, mirror, miss);
  await expect(turnCall(game)).toHaveText('Ada');
  await giveInMatch(game, mirror, closer, padHands(game, adas));
  expect((await game.view()).match.table.winners).toEqual([0]);
});

test('nothing that one person still holds works on the next one’s turn', async ({ launch }) => {
  const sitters = [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }];
  const run = searchSeeds((seed) => {
    const scene = matchScene(seed, lineUp(sitters, { volley: true, dice: false }), isPersonsTurn);
    return viewOf(scene).match.order.join() === '0,1,2' ? scene : null;
  });
  const game = await launch({ run, settings: BRISK });
  const { page } = game;
  const [bos, cys] = [await SimulatedPad.beside(page, 0), await SimulatedPad.beside(page, 1)];
  for (const [name, pad] of Object.entries({ Bo: bos, Cy: cys })) {
    await pad.plug();
    await game.button(`Claim Gamepad for ${name}`).click();
    await pad.tap('X');
  }
  await game.button('Play On').click();
  async function aimAtTurnOf(name) {
    await expect(turnCall(game)).toHaveText(name);
    await expect(game.button('Fire')).toBeEnabled();
    return aimShown(game);
  }

  const adas = await aimAtTurnOf('Ada');
  await page.locator('[data-field]').hover();
  await page.mouse.down();
  await page.mouse.move(200, 150, { steps: 2 });
  await expect.poll(() => aimShown(game)).not.toEqual(adas);
  await game.press('Space');
  const aim = await aimAtTurnOf('Bo');
  await page.mouse.move(260, 180, { steps: 2 });
  await page.mouse.up();

  // The stick is still held as its menu closes, for longer than it takes to repeat.
  await bos.tap('Menu');
  await expect(game.button('Resume')).toBeVisible();
  await settled(page);
  await bos.hold('down');
  await bos.hold('down', 'Menu');
  await expect(game.button('Resume')).toBeHidden();
  await page.waitForTimeout(2 * PACES.menu.delayMs);
  await bos.hold();
  await bos.tap('up');
  await expect.poll(() => aimShown(game)).toEqual({ ...aim, power: aim.power + 1 });

  await bos.hold('LT');
  await bos.hold('LT', 'A');
  const { power } = await aimAtTurnOf('Cy');
  await cys.tap('up');
  await expect.poll(async () => (await aimShown(game)).power).toBe(power + 1);
});

test('in the shop of one who has a gamepad, the mouse can pause and can take nothing back', async ({
  launch,
}) => {
  const run = matchScene('till', lineUp([{ name: 'Ada' }, { name: 'Bo' }]), () => true);
  const game = await launch({ run, settings: BRISK });
  await game.button('Buy Tracer').click();
  const { match, player } = await game.waitFor((view) => view.player.money < viewOf(run).player.money);
  const pad = await SimulatedPad.beside(game.page);
  await pad.plug();
  await game.button(`Claim Gamepad for ${match.seats[match.acting].name}`).click();
  await pad.tap('X');
  await game.button('Play On').click();

  await game.button('Buy Tracer').click({ button: 'right' });
  await game.button('Pause').click();
  await expect(game.button('Resume')).toBeVisible();
  expect((await game.view()).player.money).toBe(player.money);
});

test('eight seats fit the smallest window, and a round of computers alone is skipped', async ({ launch }) => {
  const sitters = Array.from({ length: 8 }, (_, seat) => ({
    name: `Player ${'W'.repeat(7)} ${seat}`,
    team: seat % 4,
    computer: seat === 0 ? null : 'novice',
  }));
  const match = lineUp(sitters, { ...PRESETS.standard, rounds: 1, gravity: 80 });
  const run = matchScene('crowd', match, isPersonsTurn);
  Object.assign(run.battle.bodies[0], { health: 1, aim: { angle: 90, power: 5 } });
  const settings = { ...BRISK, textSize: 'largest', palette: 'red-green' };
  const game = await launch({ run, settings, size: { width: 1024, height: 576 } });
  const { page } = game;
  await expect(page.getByRole('group', { name: 'Gravity' })).toContainText('80%');
  await game.press('Digit1');
  await expect(game.button('Fire')).toBeEnabled();
  await expect.poll(() => page.evaluate(findOverflow)).toEqual([]);
  expect(await faultsInPseudo(game)).toEqual([]);
  expect(await graveFindings(page)).toEqual([]);
  const sky = await page.getByRole('region', { name: 'Battle' }).boundingBox();
  expect((sky.y + sky.height) * (1600 / 1024)).toBeLessThan(SKYLINE);

  await game.press('Space');
  // By its key: a click takes many steps, and meanwhile a slow page falls ever further behind the hurried round.
  await expect(game.button('Skip')).toBeEnabled();
  await page.keyboard.press('Space');
  const { battle } = await game.waitForPhase('roundComplete');
  const wrecks = battle.tanks.filter(({ health }) => health === 0);
  expect((await game.events('tankDestroyed')).length, 'deaths that were shown').toBeLessThan(wrecks.length);
});
