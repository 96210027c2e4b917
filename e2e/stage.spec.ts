import { viewOf, type RunState } from '@main/sim';
import { paletteOf } from '@renderer/stage/backdrop/palettes';
import { BATTLE_VISTA } from '@renderer/stage/backdrop/vista';
import { sealableBy } from '@renderer/stage/cracks/sealable';
import { pointAlong, traceCracks } from '@renderer/stage/cracks/veins';
import { INK } from '@renderer/stage/paint/color';
import { callsignOf } from '@shared/content/callsigns';
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE, WALLS } from '@shared/content/field';
import type { Weather } from '@shared/content/weather';
import { sum, type Point } from '@shared/math';
import type { RunView } from '@shared/view';
import { expectDragAims } from './hud/testing/drag';
import {
  advance,
  battleScene,
  expect,
  findShot,
  finishExchange,
  nextDecision,
  perform,
  test,
  type Game,
} from './support';

// WebGL is slow without a GPU, so the window is the smallest there is. Reduced motion holds the picture still.
const WINDOW = { size: { width: 1024, height: 576 }, args: ['--enable-unsafe-swiftshader'] };
const STILL = { reducedMotion: 'on', hints: false, gameSpeed: 3 } as const;
const SUN_TOP = { x: BATTLE_VISTA.sun.x, y: BATTLE_VISTA.sun.y - BATTLE_VISTA.sun.radius * 0.9 };

/** The window's red, green and blue at points of the field, which is in its middle. */
function colorsAt({ app }: Game, points: Point[]): Promise<number[][]> {
  return app.evaluate(
    async ({ BrowserWindow }, { points, fieldWidth }) => {
      const image = await BrowserWindow.getAllWindows()[0].webContents.capturePage();
      const { width, height } = image.getSize();
      const [bitmap, scale] = [image.toBitmap(), Math.min(width, (height * 16) / 9) / fieldWidth];
      const left = (width - fieldWidth * scale) / 2;
      return points.map(({ x, y }) => {
        const start = (Math.floor(y * scale) * width + Math.floor(left + x * scale)) * 4;
        return [bitmap[start + 2], bitmap[start + 1], bitmap[start]];
      });
    },
    { points, fieldWidth: FIELD_WIDTH },
  );
}

const rgb = (color: string) => [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));
const gap = (a: number[], b: number[]) =>
  Math.max(...a.map((value, channel) => Math.abs(value - b[channel])));
const shareOf = <T>(items: T[], isTrue: (item: T, index: number) => boolean) =>
  items.filter(isTrue).length / items.length;
const isBright = (color: number[]) => Math.max(...color) > 150;
const canvasOf = (game: Game, renderer: string) => game.page.locator(`canvas[data-renderer=${renderer}]`);

/** The share of the surface that has the rim's light on it, and darker ground below. */
async function rimShare(game: Game, { battle }: RunView, xs: number[]): Promise<number> {
  const rim = xs.map((x) => ({ x, y: battle.terrain.surface[x] }));
  const colors = await colorsAt(game, [...rim, ...rim.map(({ x, y }) => ({ x, y: y + 16 }))]);
  return shareOf(
    rim,
    (_, index) => sum(colors[index]) > 400 && sum(colors[index]) > sum(colors[index + xs.length]),
  );
}

/** The share of the cracks' thicker links that are lit along their middles. */
async function linkShare(game: Game, { battle }: RunView): Promise<number> {
  const points = traceCracks(battle.cracks)
    .veins.filter(({ kind, endWidth }) => kind === 'trunk' && endWidth >= 3)
    .map((vein) => pointAlong(vein, 0.5))
    .filter(({ x, y }) => y > battle.terrain.surface[Math.floor(x)] + 8);
  return shareOf(await colorsAt(game, points), isBright);
}

const across = (left: number, right: number, step: number) =>
  Array.from({ length: Math.floor((right - left) / step) }, (_, index) => Math.round(left + index * step));

// Bloom is left to a shorter test: in software it draws a frame or two a second.
for (const [renderer, effectsQuality] of [
  ['canvas', 'high'],
  ['webgl', 'low'],
] as const) {
  test(`the ${renderer} renderer draws the sun, the ground, the cracks and a new crater`, async ({
    launch,
  }) => {
    const run = battleScene({ crackCells: 80, dice: ['blank'], health: 900, enemyHealth: 900 });
    const shot = findShot(run, (events) =>
      events.some((event) => event.type === 'blast' && Math.abs(event.at.x - FIELD_WIDTH / 2) < 300),
    );
    const game = await launch({ ...WINDOW, run, settings: { ...STILL, renderer, effectsQuality } });
    const before = await game.view();
    await expect(canvasOf(game, renderer)).toBeVisible();

    await expect.poll(() => rimShare(game, before, across(20, FIELD_WIDTH, 40))).toBeGreaterThan(0.8);
    await expect.poll(() => linkShare(game, before)).toBeGreaterThan(0.8);
    const [sunTop] = await colorsAt(game, [SUN_TOP]);
    expect(gap(sunTop, rgb(paletteOf(callsignOf(before.round)).sunTop))).toBeLessThan(60);

    await perform(game, shot);
    const after = await nextDecision(game);
    const dug = across(20, FIELD_WIDTH - 20, 3).filter(
      (x) => after.battle.terrain.surface[x] > before.battle.terrain.surface[x] + 8,
    );
    expect(dug.length).toBeGreaterThan(3);
    await expect.poll(() => rimShare(game, after, dug)).toBeGreaterThan(0.7);
  });
}

test('WebGL with bloom and CRT gives way to Canvas at once, and a paused stage asks for no frames', async ({
  launch,
}) => {
  const run = battleScene({ crackCells: 80 });
  const game = await launch({
    ...WINDOW,
    run,
    settings: { ...STILL, renderer: 'webgl', crt: true },
  });
  await expect(canvasOf(game, 'webgl')).toBeVisible();
  await expect.poll(async () => isBright((await colorsAt(game, [SUN_TOP]))[0])).toBe(true);
  await game.press('Escape');
  await game.button('Options').click();
  await game.page.getByRole('radio', { name: 'Canvas' }).click();
  await expect(canvasOf(game, 'canvas')).toBeVisible();
  await expect(canvasOf(game, 'webgl')).toHaveCount(0);

  const requestsInTenFrames = () =>
    game.page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let requests = 0;
      window.requestAnimationFrame = (callback) => (requests++, request(callback));
      for (let frame = 0; frame < 10; frame++) await new Promise(request);
      window.requestAnimationFrame = request;
      return requests;
    });
  await expect.poll(requestsInTenFrames).toBe(0);

  await game.button('Back').click();
  await game.button('Resume').click();
  await expect.poll(requestsInTenFrames).toBeGreaterThan(5);
  await expect.poll(() => linkShare(game, viewOf(run))).toBeGreaterThan(0.8);
});

test('a WebGL context that is lost twice comes back, paused, as it was', async ({ launch }) => {
  const run = battleScene({ crackCells: 80, dice: ['blank'], health: 900, enemyHealth: 900, nerve: 0 });
  advance(
    run,
    findShot(run, (events) => events.some(({ type }) => type === 'blast')),
  );
  const game = await launch({
    ...WINDOW,
    run,
    settings: { ...STILL, renderer: 'webgl', effectsQuality: 'low' },
  });
  const view = await game.view();
  await expect.poll(() => linkShare(game, view)).toBeGreaterThan(0.8);
  const grid = across(10, FIELD_WIDTH, 23).flatMap((x) =>
    across(300, FIELD_HEIGHT, 17).map((y) => ({ x, y })),
  );
  const picture = await colorsAt(game, grid);

  for (let loss = 0; loss < 2; loss++) {
    const lost = await canvasOf(game, 'webgl').elementHandle();
    await lost.evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await lost.waitForElementState('hidden');
    await expect(canvasOf(game, 'webgl')).toBeVisible();
    await game.button('Resume').click();
    await expect
      .poll(async () =>
        shareOf(await colorsAt(game, grid), (color, index) => gap(color, picture[index]) < 12),
      )
      .toBeGreaterThan(0.99);
    expect(await game.view()).toEqual(view);
  }
});

test('the stage follows the Firing Range as its walls, weather and objects come and go', async ({
  launch,
}) => {
  const game = await launch({ ...WINDOW, settings: { ...STILL, renderer: 'canvas' } });
  await game.button('Firing Range').click();
  const fresh = await game.waitForPhase('roll');
  await expect.poll(() => rimShare(game, fresh, across(20, 400, 40))).toBeGreaterThan(0.8);
  const arrange = async (walls: string, weather: string) => {
    await game.button(/^Set up/i).click();
    for (const name of [walls, weather]) await game.page.getByRole('radio', { name, exact: true }).click();
    await game.page.getByRole('switch', { name: 'Objects' }).click();
    await game.button('Close').click();
  };

  await arrange('Ceiling', 'Tide of void');
  const { battle } = await game.waitFor(({ battle }) => battle.objects.length > 0);
  const { level } = battle.weather as Extract<Weather, { kind: 'tide' }>;
  const barrel = battle.objects.find(({ kind }) => kind === 'barrel');
  const marks = [
    { x: 440, y: WALLS.ceiling.roof },
    { x: 200, y: level },
    { x: barrel.x, y: barrel.y - 12 },
  ];
  const lit = async () => (await colorsAt(game, marks)).map((color) => sum(color) > 450);
  await expect.poll(lit).toEqual([true, true, true]);

  await arrange('Open', 'None');
  await expect.poll(lit).toEqual([false, false, false]);
});

test('a miss is marked on the field, against an enemy with a callsign', async ({ launch }) => {
  const run = battleScene({ round: 2, dice: ['blank'], health: 900, nerve: 0 });
  const missOf = (state: RunState) => viewOf(state).battle.tanks[0].ranging[0]?.miss;
  const shot = findShot(run, (_, after) => missOf(after) < -100);
  advance(run, shot);
  finishExchange(run);
  const game = await launch({ ...WINDOW, run, settings: STILL });
  await expect(game.page.locator('[data-miss]')).toHaveText(`${(-missOf(run)).toLocaleString('en')} short`);
  await expect(game.page.getByRole('meter', { name: 'Enemy health' })).toContainText('Greenhorn');
});

test('only a weapon that can seal lights a crack', () => {
  const stock = { 'dirt-ball': 1, rampart: 1, quake: 1, tracer: 1, sealant: 1 };
  const view = viewOf(battleScene({ stock, dice: ['blank'] }));
  const lit = view.player.weapons.map(({ weapon }) => [
    weapon,
    sealableBy({ weapon, tint: null }, view).length,
  ]);
  expect(Object.fromEntries(lit)).toEqual({
    basic: 1,
    tracer: 0,
    'dirt-ball': 0,
    rampart: 0,
    quake: 0,
    sealant: 4,
  });
});

test('at 32:9 the world reaches both sides, and the field and its aiming stay where they were', async ({
  launch,
}) => {
  const run = battleScene({ dice: ['blank'] });
  const game = await launch({ size: { width: 2048, height: 576 }, run, settings: STILL });
  const view = await game.view();
  await expect.poll(() => rimShare(game, view, across(20, FIELD_WIDTH, 40))).toBeGreaterThan(0.8);

  const sides = [-FIELD_WIDTH / 2, FIELD_WIDTH * 1.5 - 1];
  const skies = await colorsAt(
    game,
    sides.map((x) => ({ x, y: 250 })),
  );
  expect(Math.min(...skies.map((color) => gap(color, rgb(INK))))).toBeGreaterThan(30);
  for (const x of sides) {
    const column = await colorsAt(
      game,
      across(SKYLINE - 10, FIELD_HEIGHT - 10, 1).map((y) => ({ x, y })),
    );
    const steps = column.slice(12).map((color, index) => sum(column[index]) - sum(color));
    expect(Math.max(...steps), 'a lit rim over dark ground').toBeGreaterThan(120);
  }
  await expectDragAims(game, 60);
});
