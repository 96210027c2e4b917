import { Refusal } from '@main/refusal';
import { topScores } from '@main/storage/boards';
import { readDescentFigures } from '@main/storage/descents';
import { readHistory } from '@main/storage/history';
import { readLifetimeFigures } from '@main/storage/lifetime';
import { nameRun } from '@main/storage/runs';
import { message } from '@shared/messages';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { dateStamp, exportFile } from './exportFile';

export function recordRequests(game: Game) {
  const { storage, host, jobs } = game;
  const tellOfUnread = (count: number): void => {
    if (count > 0) storage.announce(message('storage.runsUnreadable', { count }));
  };
  return {
    scores(board) {
      const { scores, unread } = storage.read((db) => topScores(db, board));
      tellOfUnread(unread);
      return scores;
    },
    history(query) {
      const { unread, ...page } = storage.read((db) => readHistory(db, query));
      tellOfUnread(unread);
      return page;
    },
    lifetimeFigures: () => storage.read(readLifetimeFigures),
    descentFigures: () => storage.read(readDescentFigures),
    nameRun({ runId, name }) {
      if (!storage.write((db) => nameRun(db, runId, name))) throw new Refusal(message('app.noSuchRun'));
      game.changeProgress({ ...game.progress, name });
      game.run?.sign(runId, name);
      game.broadcast?.update();
    },
    exportHistory: () =>
      exportFile(host, 'csv', `scorched-history-${dateStamp(Date.now())}`, (path) =>
        jobs.run('exportHistory', { source: storage.readable, path }),
      ),
  } satisfies Partial<Handlers>;
}
