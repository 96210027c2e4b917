import { REPLAY_FORMAT, type PackedReplay } from '@main/formats/replay';
import type { InputOf } from '@main/jobs/job';
import { Refusal } from '@main/refusal';
import { readReplay } from '@main/storage/replays';
import { findRun } from '@main/storage/runs';
import { message, t } from '@shared/messages';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import type { Broadcast } from '../session/broadcast';
import { Playback } from '../session/playback';
import { dateStamp, exportFile } from './exportFile';

function storedReplay({ storage }: Game, runId: number): PackedReplay & { timestamp: number } {
  const run = storage.read((db) => findRun(db, runId));
  const packed = storage.read((db) => readReplay(db, runId));
  if (!run || 'unread' in run || !packed) throw new Refusal(message('replay.none'));
  if (packed.version > REPLAY_FORMAT.version) throw new Refusal(message('replay.storedNewer'));
  return { ...packed, result: run.result, timestamp: run.timestamp };
}

async function watch(game: Game, from: InputOf<'openReplay'>, atBestShot = false): Promise<void> {
  const film = (await game.jobs.run('openReplay', from))?.output;
  if (!film) return;
  // Only now, since a run may have been started meanwhile.
  game.requireNoRun();
  const playback = new Playback(film, game.run);
  const bestShot = atBestShot && film.result.match?.bestShot;
  if (bestShot) playback.jumpToShot(bestShot.tick);
  game.show(playback);
  if (film.verdict === 'refuted')
    game.notify({ tone: 'warning', title: t('replay.refutedTitle'), text: t('replay.refuted') });
}

/** For a file that the desktop hands over. No request waits for an answer, so a refusal becomes a notice. */
export async function watchOpenedFile(game: Game, file: string): Promise<void> {
  try {
    game.requireNoRun();
    await watch(game, { file });
  } catch (error) {
    if (!(error instanceof Refusal)) game.host.report(error);
    const text = error instanceof Refusal ? error.message : t('app.unexpected');
    game.notify({ tone: 'warning', title: t('replay.notOpenedTitle'), text });
  }
}

export function watching({ broadcast }: Game): { broadcast: Broadcast; playback: Playback } {
  if (!(broadcast?.source instanceof Playback)) throw new Refusal(message('replay.notPlaying'));
  return { broadcast, playback: broadcast.source };
}

export const replayRequests = (game: Game) =>
  ({
    watchReplay: ({ runId, bestShot }) => watch(game, { stored: storedReplay(game, runId) }, bestShot),

    exportReplay({ runId }) {
      const replay = storedReplay(game, runId);
      const { descent, stats } = replay.result;
      const reach = descent ? `descent-${descent.score}` : `round-${stats.roundsSurvived}`;
      const name = `scorched-${dateStamp(replay.timestamp)}-${reach}`;
      return exportFile(game.host, 'replay', name, (path) => game.jobs.run('exportReplay', { replay, path }));
    },

    async openReplay(dropped) {
      game.requireNoRun();
      const file = dropped ?? (await game.host.askWhatToOpen('replay'));
      if (file) await watch(game, { file });
    },

    replaySpeed(speed) {
      const { broadcast, playback } = watching(game);
      playback.speed = speed;
      broadcast.update();
    },

    replayJump({ round }) {
      const { broadcast, playback } = watching(game);
      playback.jump(round);
      broadcast.cut();
    },

    replayStep(direction) {
      const { broadcast, playback } = watching(game);
      playback.step(direction);
      broadcast.cut();
    },
  }) satisfies Partial<Handlers>;
