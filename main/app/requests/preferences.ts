import { changeLoadout, markHintSeen, markTrainingOffered } from '@main/progress';
import { Refusal } from '@main/refusal';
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
      const reply = changeLoadout(game.progress, changes);
      if (!reply.ok) throw new Refusal(reply.reason);
      game.changeProgress(reply.value);
    },
    markHintSeen(hint) {
      game.changeProgress(markHintSeen(game.progress, hint));
    },
    markTrainingOffered() {
      game.changeProgress(markTrainingOffered(game.progress));
    },
  }) satisfies Partial<Handlers>;
