// Photographs the real game into a folder: NAME.png for a still, and NAME/NUMBER.png for each frame of a film.
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { emptyProgress, markTrainingOffered } from '@main/progress';
import type { RunState } from '@main/sim';
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';
import { DEFAULT_KEYS } from '@shared/content/controls';
import type { Size } from '../support/electron';
import { Game, type LaunchOptions } from '../support/game';
import { perform, readyShot } from '../support/player';
import { botScene } from '../support/scenes';
import { script, tell } from '../../scripts/lib/script';
import { holdTime } from './clock';
import { FILM, PICTURES, type PictureName } from './list';
import { descentScene, partyScene } from './modes';
import { BURSTS, ROLL, ruptureScene } from './rupture';

/** Long enough for a screen's entrance to play. */
const ENTRANCE_MS = 3000;
const FILM_LEAD_FRAMES = 6;
const FILM_TAIL_FRAMES = 6;
const STILL_SIZE = { width: 1600, height: 900 };

/** A player who has earned everything, so that no notice covers the picture. */
const VETERAN = markTrainingOffered({ ...emptyProgress(), earned: [...ACHIEVEMENT_IDS] });

const [folder = '', ...names] = process.argv.slice(2);

async function inGame(options: LaunchOptions, use: (game: Game) => Promise<unknown>): Promise<void> {
  const settings = { hints: false, reducedMotion: 'off', ...options.settings } as const;
  const game = await Game.launch({ size: STILL_SIZE, progress: VETERAN, ...options, settings });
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

/** Readies the rupture, and hands over the clock. Shake would change every pixel of every frame of a film. */
function inRupture(size: Size, use: (game: Game, step: () => Promise<void>) => Promise<void>): Promise<void> {
  const { run, shot } = ruptureScene();
  return inGame({ run, size, settings: { shake: 0 } }, async (game) => {
    await perform(game, ROLL);
    await readyShot(game, shot);
    await delay(ENTRANCE_MS);
    const moveTime = await holdTime(game);
    await use(game, () => moveTime(FILM.frameMs));
  });
}

async function fire(game: Game): Promise<void> {
  await game.page.keyboard.press(DEFAULT_KEYS.act);
  await game.waitForPhase('shot');
}

const combat = (name: string): Promise<void> =>
  inRupture(STILL_SIZE, async (game, step) => {
    await fire(game);
    while ((await game.events('cellBurst')).length < BURSTS.least / 2) await step();
    await snap(game, name);
  });

const film = (name: string): Promise<void> =>
  inRupture({ width: 1280, height: 720 }, async (game, step) => {
    let frames = 0;
    const shoot = async (count: number): Promise<void> => {
      for (let taken = 0; taken < count; taken++) {
        await step();
        await snap(game, join(name, String(frames++).padStart(4, '0')));
      }
    };
    await shoot(FILM_LEAD_FRAMES);
    await fire(game);
    while ((await game.view()).phase.kind === 'shot') await shoot(1);
    await shoot(FILM_TAIL_FRAMES);
  });

function gameOver(name: string): Promise<void> {
  // A save of a finished run cannot be continued, so this one stops just short.
  const run = botScene(
    ({ phase, round, battle }) =>
      round >= 9 && phase.kind === 'finale' && battle?.bodies.at(0)?.lostTo !== null,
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
  boss: still(() =>
    descentScene(({ battle, phase }) => battle?.boss?.stage === 'awake' && phase.kind === 'aim'),
  ),
  map: still(() => descentScene(({ descent }) => descent?.scene?.kind === 'map' && descent.act === 2)),
  versus: still(partyScene),
  'game-over': gameOver,
};

script(async () => {
  for (const name of PICTURES.filter((picture) => names.includes(picture))) {
    tell(`Taking ${name}`);
    await TAKES[name](name);
  }
});
