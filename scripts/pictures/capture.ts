// Photographs the real game into a folder: NAME.png for a still, and NAME/TIME.jpg for each frame of a film.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { RunState } from '@main/sim';
import type { CommandOf } from '@shared/commands';
import { CONTROLS } from '@shared/content/controls';
import { PLAYER_TANK } from '@shared/content/field';
import { Game, type LaunchOptions } from '../../e2e/support/game';
import { readyShot } from '../../e2e/support/player';
import { battleScene, botScene, findShot } from '../../e2e/support/scenes';
import { script, tell } from '../lib/script';
import { FILM, PICTURES, type PictureName } from './list';

/** Long enough for a screen's entrance to play. */
const ENTRANCE_MS = 3000;
const FILM_LEAD_MS = 400;
const FILM_TAIL_MS = 900;

const [folder = '', ...names] = process.argv.slice(2);

async function inGame(options: LaunchOptions, use: (game: Game) => Promise<unknown>): Promise<void> {
  const settings = { hints: false, reducedMotion: 'off', ...options.settings } as const;
  const game = await Game.launch({ size: { width: 1600, height: 900 }, ...options, settings });
  try {
    // Out of the way, so that nothing shows a tooltip.
    await game.page.mouse.move(0, 0);
    await delay(ENTRANCE_MS);
    await use(game);
  } finally {
    await game.close();
  }
}

const snap = ({ page }: Game, name: string): Promise<unknown> =>
  page.screenshot({ path: join(folder, `${name}.png`) });

const still = (scene: () => RunState | undefined) => (name: string) =>
  inGame({ run: scene() }, (game) => snap(game, name));

/** A shot that sets off about half of the cracks, under the enemy. */
function rupture(): { run: RunState; shot: CommandOf<'fire'> } {
  const run = battleScene({
    round: 7,
    madness: 14,
    money: 4350,
    health: 78,
    crackCells: 130,
    stock: { missile: 4, mirv: 2, roller: 3, shield: 1 },
    powers: { gunnery: 1, plating: 2 },
    dice: ['success', 'success-tentacle', 'elder'],
  });
  const shot = findShot(
    run,
    (events) =>
      events.filter(({ type }) => type === 'cellBurst').length >= 35 &&
      events.some((event) => event.type === 'damaged' && event.tank !== PLAYER_TANK) &&
      !events.some(({ type }) => type === 'tankDestroyed'),
    'missile',
  );
  return { run, shot };
}

function combat(name: string): Promise<void> {
  const { run, shot } = rupture();
  return inGame({ run, settings: { gameSpeed: 0.5, shake: 0 } }, async (game) => {
    await readyShot(game, shot);
    await game.page.keyboard.press(CONTROLS.act.key);
    const cells = run.battle?.crackCells.length ?? 0;
    await game.waitFor(({ battle }) => Object.keys(battle?.cracks ?? {}).length <= cells - 10);
    await snap(game, name);
  });
}

function film(name: string): Promise<void> {
  const { run, shot } = rupture();
  mkdirSync(join(folder, name));
  // Shake would change every pixel of every frame, and make the file several times larger.
  return inGame({ run, size: { width: 1280, height: 720 }, settings: { shake: 0 } }, async (game) => {
    await readyShot(game, shot);
    await game.page.screencast.start({
      size: FILM.size,
      quality: 95,
      onFrame: ({ data, timestamp }) =>
        writeFileSync(join(folder, name, `${Math.round(timestamp)}.jpg`), data),
    });
    await delay(FILM_LEAD_MS);
    await game.page.keyboard.press(CONTROLS.act.key);
    await game.waitFor(({ phase }) => phase.kind !== 'aim' && phase.kind !== 'shot');
    await delay(FILM_TAIL_MS);
    await game.page.screencast.stop();
  });
}

function gameOver(name: string): Promise<void> {
  // A save of a finished run cannot be continued, so this one stops just short.
  const run = botScene(
    ({ phase, round, battle }) =>
      round >= 9 && phase.kind === 'finale' && battle?.tanks[PLAYER_TANK]?.lostTo !== null,
  );
  return inGame({ run }, async (game) => {
    await game.waitForPhase('gameOver');
    await delay(ENTRANCE_MS);
    await snap(game, name);
  });
}

const TAKES: Record<PictureName, (name: string) => Promise<void>> = {
  combat,
  rupture: film,
  title: still(() => undefined),
  shop: still(() => botScene(({ phase, round }) => phase.kind === 'shop' && round >= 6)),
  'level-up': still(() =>
    botScene(({ phase, player }) => phase.kind === 'levelUp' && player.swirlsPaid >= 3),
  ),
  'game-over': gameOver,
};

script(async () => {
  for (const name of PICTURES.filter((picture) => names.includes(picture))) {
    tell(`Taking ${name}`);
    await TAKES[name](name);
  }
});
