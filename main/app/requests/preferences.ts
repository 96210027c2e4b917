import { changeLoadout, markHintSeen, markTrainingOffered } from '@main/progress';
import { DEFAULT_SETTINGS } from '@shared/settings';
import type { Game } from '../game';
import type { Handlers } from '../gateway';

export const preferenceRequests = (game: Game) =>
  ({
    changeSettings(changes) {
      // A key that is present but undefined passes the schema, and must not blank a setting.
      const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
      game.changeSettings({ ...game.settings, ...Object.fromEntries(given) });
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
