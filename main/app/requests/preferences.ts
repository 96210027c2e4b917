import { changeLoadout, markHintSeen, markTrainingOffered } from '@main/progress';
import { withChanges } from '@shared/completed';
import { DEFAULT_SETTINGS } from '@shared/settings';
import type { Game } from '../game';
import type { Handlers } from '../gateway';

export const preferenceRequests = (game: Game) =>
  ({
    changeSettings(changes) {
      game.changeSettings(withChanges(game.settings, changes));
    },
    resetSettings() {
      game.changeSettings(DEFAULT_SETTINGS);
    },
    changeLoadout(changes) {
      game.changeProgress(changeLoadout(game.progress, changes));
    },
    markHintSeen(hint) {
      game.changeProgress(markHintSeen(game.progress, hint));
    },
    markTrainingOffered() {
      game.changeProgress(markTrainingOffered(game.progress));
    },
  }) satisfies Partial<Handlers>;
