import { Refusal } from '@main/refusal';
import { decodeReplay, encodeReplay, REPLAY_FORMAT, unpackRecording } from '@main/replay/file';
import type { Replay } from '@main/replay/recording';
import { verifyInSlices } from '@main/replay/verify';
import { readLimited } from '@main/storage/envelope';
import { readReplay } from '@main/storage/replays';
import { findRun } from '@main/storage/runs';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { Playback } from '../session/playback';
import type { Projector } from '../session/projector';
import { dateStamp, exportFile } from './exportFile';

const REPLAY_FILE = { name: 'Scorched Earth replay', extension: 'scorchreplay' };

function storedReplay({ storage }: Game, runId: number): Replay & { timestamp: number } {
  const run = storage.read((db) => findRun(db, runId));
  const packed = storage.read((db) => readReplay(db, runId));
  if (!run || !packed) throw new Refusal('There is no replay of that run.');
  return { result: run.result, timestamp: run.timestamp, recording: unpackRecording(packed) };
}

async function watch(game: Game, replay: Replay): Promise<void> {
  const verification = await verifyInSlices(replay);
  // Only now, since a run may have been started meanwhile.
  game.requireNoRun();
  game.show(new Playback(replay, verification));
  const { verdict, message } = verification;
  if (verdict === 'refuted')
    game.notify({ tone: 'warning', title: 'This replay does not hold up', text: message });
}

function watching({ projector }: Game): { projector: Projector; playback: Playback } {
  if (!(projector?.source instanceof Playback)) throw new Refusal('No replay is playing.');
  return { projector, playback: projector.source };
}

async function chooseReplay({ host }: Game): Promise<Uint8Array | null> {
  const path = await host.askWhatToOpen(REPLAY_FILE);
  return path === null ? null : readLimited(REPLAY_FORMAT, path);
}

export const replayRequests = (game: Game) =>
  ({
    watchReplay: ({ runId }) => watch(game, storedReplay(game, runId)),

    exportReplay({ runId }) {
      const replay = storedReplay(game, runId);
      const name = `scorched-${dateStamp(replay.timestamp)}-round-${replay.result.stats.roundsSurvived}`;
      return exportFile(game.host, REPLAY_FILE, name, () => encodeReplay(replay));
    },

    async openReplay(dropped) {
      game.requireNoRun();
      const bytes = dropped ?? (await chooseReplay(game));
      if (bytes) await watch(game, decodeReplay(bytes));
    },

    replaySpeed(speed) {
      const { projector, playback } = watching(game);
      playback.speed = speed;
      projector.update();
    },

    replayJump({ round }) {
      const { projector, playback } = watching(game);
      playback.jump(round);
      projector.cut();
    },
  }) satisfies Partial<Handlers>;
