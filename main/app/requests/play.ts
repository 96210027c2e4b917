import { Refusal } from '@main/refusal';
import { blankTape } from '@main/replay/recording';
import { createRun } from '@main/sim';
import { dailyAttempts } from '@main/storage/runs';
import { hasSave } from '@main/storage/save';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { boardFor, setupFor } from '../modes';
import { LiveRun } from '../session/liveRun';
import { isDeciding, type Projector } from '../session/projector';

function onScreen({ projector }: Game): Projector {
  if (!projector) throw new Refusal('No run is under way.');
  return projector;
}

function abandonSuspendedRun(game: Game): void {
  game.suspend();
  const saved = game.loadSave();
  if (!saved) return;
  const run = new LiveRun(saved, game);
  // A shell in the air lands first, so that starting over dodges nothing.
  while (!run.ended && !run.waiting && !isDeciding(run.view)) run.tick();
  if (!run.ended) run.command({ type: 'abandon' });
}

/** `fixedSeed` is for the next Standard run. */
export const playRequests = (game: Game, fixedSeed: string | null) =>
  ({
    startRun({ run: wanted, replace }) {
      const setup = setupFor(wanted, game.progress, fixedSeed);
      if (setup.mode !== 'training' && (game.run?.isKept === true || game.storage.read(hasSave))) {
        if (!replace) throw new Refusal('A run is suspended. Continue it, or abandon it to start another.');
        abandonSuspendedRun(game);
      }
      const usesFixedSeed = setup.mode === 'standard' && fixedSeed !== null;
      if (usesFixedSeed) fixedSeed = null;
      const board = boardFor(setup, game.storage.read(dailyAttempts));
      const run = new LiveRun(
        {
          key: crypto.randomUUID(),
          board,
          fixedSeed: usesFixedSeed,
          state: createRun(setup),
          tape: blankTape(),
        },
        game,
      );
      run.save();
      game.show(run);
    },

    continueRun() {
      game.requireNoRun();
      const saved = game.loadSave();
      if (!saved) throw new Refusal('There is no run to continue.');
      game.show(new LiveRun(saved, game));
    },

    command(command) {
      const projector = onScreen(game);
      const { run } = game;
      if (!run) throw new Refusal('A replay can only be watched.');
      if (projector.session.paused && command.type !== 'abandon') throw new Refusal('The game is paused.');
      try {
        projector.update(run.command(command));
      } catch (error) {
        if (!(error instanceof Refusal)) game.fail(error);
        throw error;
      }
      if (command.type === 'abandon') projector.pause(false);
    },

    pause(paused) {
      onScreen(game);
      game.pause(paused);
    },

    // Never refused: the key may well be let go after the run has left the screen.
    hurry(hurrying) {
      game.projector?.hurry(hurrying);
    },

    leave() {
      game.leave();
    },

    async copySeed() {
      await game.host.copy(onScreen(game).source.view.setup.seed);
    },
  }) satisfies Partial<Handlers>;
