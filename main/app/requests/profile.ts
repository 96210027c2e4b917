import { Refusal } from '@main/refusal';
import { readLimited } from '@main/storage/envelope';
import {
  decodeProfile,
  exportProfile,
  previewProfile,
  PROFILE_FORMAT,
  replaceProfile,
  type ProfileData,
} from '@main/storage/profile';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { dateStamp, exportFile } from './exportFile';

const PROFILE_FILE = { name: 'Scorched Earth profile', extension: 'scorchprofile' };

export function profileRequests(game: Game) {
  const { storage, host } = game;
  /** Held as it was read, so that what is imported is what the player was shown. */
  let chosen: ProfileData | null = null;

  return {
    async exportProfile() {
      let leftOut = 0;
      const file = await exportFile(host, PROFILE_FILE, `scorched-profile-${dateStamp(Date.now())}`, () => {
        const { text, replaysLeftOut } = storage.read(exportProfile);
        leftOut = replaysLeftOut;
        return text;
      });
      if (leftOut > 0) {
        const text = `Every score is in the file, but the oldest ${leftOut} replays did not fit.`;
        game.notify({ tone: 'warning', title: 'Some replays were left out', text });
      }
      return file;
    },

    async chooseProfile() {
      game.requireNoRun();
      chosen = null;
      const path = await host.askWhatToOpen(PROFILE_FILE);
      if (path === null) return null;
      chosen = decodeProfile(readLimited(PROFILE_FORMAT, path));
      return previewProfile(chosen);
    },

    importProfile() {
      game.requireNoRun();
      const profile = chosen;
      if (!profile) throw new Refusal('Choose a profile file first.');
      if (!storage.backUp('before-import')) {
        throw new Refusal('Your present profile could not be backed up, so nothing was imported.');
      }
      storage.write((db) => {
        replaceProfile(db, profile);
      });
      chosen = null;
      // Or a recovery would go back to the profile that was replaced.
      storage.backUp('routine');
      game.reload();
    },

    eraseAll() {
      game.requireNoRun();
      storage.erase();
      game.reload();
    },
  } satisfies Partial<Handlers>;
}
