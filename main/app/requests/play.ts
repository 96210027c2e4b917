import { rememberMatch } from '@main/progress/progress';
import { Refusal } from '@main/refusal';
import { blankTape } from '@main/replay/recording';
import { applyCommand, createRun } from '@main/sim';
import { boardFor } from '@main/storage/boards';
import { readSave, setSaveAside, slotToUse, type SavedRun } from '@main/storage/saves';
import type { Board, NewRun, Payload } from '@shared/ipc';
import { message } from '@shared/messages';
import { isDaily, isRecorded } from '@shared/content/modes';
import type { RunSetup } from '@shared/run';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { setupFor } from '../modes';
import type { Broadcast } from '../session/broadcast';
import { LiveRun } from '../session/liveRun';
import { Playback } from '../session/playback';

function onScreen({ broadcast }: Game): Broadcast {
  if (!broadcast) throw new Refusal(message('app.noRun'));
  return broadcast;
}

function playing(game: Game): { broadcast: Broadcast; run: LiveRun } {
  const broadcast = onScreen(game);
  if (!game.run) throw new Refusal(message('app.onlyWatched'));
  return { broadcast, run: game.run };
}

const savedIn = ({ storage }: Game, slot: string): SavedRun | null =>
  storage.read((db) => readSave(db, slot));

function resume(game: Game, slot: string): LiveRun | null {
  const saved = savedIn(game, slot);
  return saved && new LiveRun(slot, saved, game);
}

/** One on which the rules throw is set aside, or it would hold its slot for ever. */
function abandonSuspended(game: Game, slot: string): void {
  const { storage, host } = game;
  const saved = savedIn(game, slot);
  if (!saved) return;
  try {
    // On a copy, so that a fault of the rules is not taken for one of the disk.
    applyCommand(structuredClone(saved.state), { type: 'abandon' });
  } catch (error) {
    host.report(error);
    storage.write((db) => setSaveAside(db, slot));
    storage.announce(message('storage.saveSetAside'));
    return;
  }
  new LiveRun(slot, saved, game).command({ type: 'abandon' });
}

const isAsShown = (wanted: NewRun, { seed }: RunSetup, board: Board | null): boolean =>
  (wanted.mode !== 'daily' && wanted.mode !== 'descent-daily') ||
  ((wanted.date ?? seed) === seed && (wanted.ranked ?? board !== null) === (board !== null));

/** `fixedSeed` is for the next Standard run. */
export function playRequests(game: Game, fixedSeed: string | null) {
  function startRun({ run: wanted, replace }: Payload<'startRun'>): void {
    const { storage } = game;
    const setup = setupFor(wanted, game.progress, fixedSeed);
    const board = storage.read((db) => boardFor(db, setup));
    if (!isAsShown(wanted, setup, board)) {
      game.publishProfile();
      throw new Refusal(message('app.dailyChanged'));
    }
    const slot = storage.read((db) => slotToUse(db, setup));
    if (isRecorded(setup) && savedIn(game, slot)) {
      if (!replace) throw new Refusal(message('app.suspended'));
      game.suspend();
      abandonSuspended(game, slot);
    }
    const usesFixedSeed = setup.mode === 'standard' && fixedSeed !== null;
    if (usesFixedSeed) fixedSeed = null;
    const saved = {
      key: crypto.randomUUID(),
      board,
      fixedSeed: usesFixedSeed,
      state: createRun(setup),
      tape: blankTape(setup.rules),
    };
    const run = new LiveRun(slot, saved, game);
    game.suspend();
    if (setup.match) game.progress = rememberMatch(game.progress, setup.match);
    run.save();
    game.show(run);
  }

  return {
    startRun,

    rematch() {
      const match = game.run?.ended ? game.run.view.setup.match : undefined;
      if (!match) throw new Refusal(message('match.refusal.noRematch'));
      startRun({ run: { mode: 'versus', match }, replace: false });
    },

    skipRound() {
      playing(game).run.skipRound();
    },

    continueRun(wanted) {
      game.requireNoRun();
      const slot = wanted?.slot ?? game.profile().suspendedRuns[0]?.slot;
      const run = slot === undefined ? null : resume(game, slot);
      if (run) {
        game.show(run);
        return;
      }
      game.publishProfile();
      throw new Refusal(message('app.nothingToContinue'));
    },

    command(command) {
      const { broadcast, run } = playing(game);
      if (broadcast.session.paused && command.type !== 'abandon') throw new Refusal(message('app.paused'));
      try {
        broadcast.update(run.command(command));
      } catch (error) {
        if (!(error instanceof Refusal)) game.fail(error);
        throw error;
      }
      if (command.type === 'abandon') broadcast.pause(false);
    },

    pause(paused) {
      onScreen(game);
      game.pause(paused);
    },

    // Never refused: the key may well be let go after the run has left the screen.
    hurry(hurrying) {
      game.broadcast?.hurry(hurrying);
    },

    leave() {
      const source = game.broadcast?.source;
      if (source instanceof Playback && source.returnTo) game.show(source.returnTo);
      else game.leave();
    },

    async copySeed() {
      const { setup } = onScreen(game).source.view;
      if (isDaily(setup)) throw new Refusal(message('app.dailySeed'));
      await game.host.copy(setup.seed);
    },
  } satisfies Partial<Handlers>;
}
