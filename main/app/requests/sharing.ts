import { Refusal } from '@main/refusal';
import { findRun } from '@main/storage/runs';
import { clipKindOf } from '@shared/clip';
import { isShareable } from '@shared/content/modes';
import { message } from '@shared/messages';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { resultText } from '../resultText';
import { dateStamp, exportFile } from './exportFile';
import { watching } from './replays';

export const sharingRequests = (game: Game) =>
  ({
    async copyResult({ runId }) {
      const run = game.storage.read((db) => findRun(db, runId));
      if (!run || 'unread' in run || !isShareable(run.result.setup))
        throw new Refusal(message('app.noSuchRun'));
      await game.host.copy(resultText(run.result));
    },

    replayShot: () => watching(game).playback.presentShot(),

    saveClip(video) {
      const { round } = watching(game).playback.view;
      const kind = clipKindOf(video);
      if (!kind) throw new Refusal(message('app.malformed'));
      const name = `scorched-${dateStamp(Date.now())}-clip-round-${round.number}`;
      return exportFile(game.host, kind, name, (path) => game.jobs.run('saveClip', { video, path }));
    },
  }) satisfies Partial<Handlers>;
