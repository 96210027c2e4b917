import { test as base, expect } from '@playwright/test';
import { keepEvidence } from './evidence';
import { Game, type LaunchOptions } from './game';

interface Fixtures {
  /** Starts the game. It is closed when the test ends, and any renderer error fails the test. */
  launch: (options?: LaunchOptions) => Promise<Game>;
  /** Closes a game, unless it has already ended, and starts it again on the same data folder. */
  relaunch: (game: Game, options?: LaunchOptions) => Promise<Game>;
}

/**
 * Without a GPU, drawing is most of a test's cost. At half scale the page is laid out as usual, in a quarter of
 * the pixels. A test that names a size is about how things fit or look, so it gets them all.
 */
const thrifty = (options: LaunchOptions = {}): LaunchOptions => ({
  scale: options.size ? undefined : 0.5,
  systemMotion: 'reduce',
  framesPerSecond: 15,
  ...options,
});

export const test = base.extend<Fixtures>({
  launch: async ({}, provide, testInfo) => {
    const games: Game[] = [];
    await provide(async (options) => {
      const game = await Game.launch(thrifty(options));
      games.push(game);
      return game;
    });

    for (const game of games) {
      if (testInfo.status !== testInfo.expectedStatus) await keepEvidence(game, testInfo);
      await game.close();
    }
    expect(
      games.flatMap((game) => game.errors),
      'errors in the renderer',
    ).toEqual([]);
  },

  relaunch: async ({ launch }, provide) => {
    await provide(async (game, options) => {
      await game.close();
      return launch({ ...options, dataFolder: game.dataFolder });
    });
  },
});
