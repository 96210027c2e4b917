import type { Snapshot } from '@shared/ipc';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { demonstrationRequests } from './demonstrations';
import { matchRequests } from './matches';
import { playRequests } from './play';
import { preferenceRequests } from './preferences';
import { profileRequests } from './profile';
import { recordRequests } from './records';
import { replayRequests } from './replays';
import { sharingRequests } from './sharing';

export interface Launch {
  version: string;
  locale: string;
  autoRenderer: () => Promise<Snapshot['autoRenderer']>;
  /** For the next Standard run. */
  fixedSeed: string | null;
}

export const createHandlers = (game: Game, launch: Launch): Handlers => ({
  async ready() {
    const autoRenderer = await launch.autoRenderer();
    // A run on screen means that the page was lost; it stands still until the player is back.
    game.pause(true);
    return {
      version: launch.version,
      locale: launch.locale,
      wording: game.wording,
      autoRenderer,
      settings: game.settings,
      profile: game.profile(),
      session: game.broadcast?.session ?? null,
      view: game.broadcast?.source.view ?? null,
      storageWarning: game.storage.warning,
      job: game.jobs.view,
    };
  },
  cancelJob: () => game.jobs.cancel(),
  revealLog: game.host.revealLog,
  quit: game.host.quit,
  ...playRequests(game, launch.fixedSeed),
  ...matchRequests(game),
  ...preferenceRequests(game),
  ...profileRequests(game),
  ...replayRequests(game),
  ...recordRequests(game),
  ...sharingRequests(game),
  ...demonstrationRequests(),
});
