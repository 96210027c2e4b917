import { existsSync } from 'node:fs';
import { Refusal } from '@main/refusal';
import type { BackupKind } from '@main/storage/backups';
import { message, t } from '@shared/messages';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { dateStamp, exportFile } from './exportFile';

export const exportProfile = (game: Game) =>
  exportFile(game.host, 'profile', `scorched-profile-${dateStamp(Date.now())}`, async (path) => {
    const job = await game.jobs.run('exportProfile', { source: game.storage.readable, path });
    const count = job?.output.replaysLeftOut ?? 0;
    if (count > 0)
      game.notify({
        tone: 'warning',
        title: t('storage.leftOutTitle'),
        text: t('storage.leftOut', { count }),
      });
    return job;
  });

export function profileRequests(game: Game) {
  const { storage, host, jobs } = game;
  const backUp = async (kind: BackupKind): Promise<boolean> =>
    (await jobs.run('backUp', { source: storage.readable, folder: storage.folder, kind }))?.output === true;
  const requireQuiet = (): void => {
    game.requireNoRun();
    jobs.requireIdle();
    storage.requireDisk();
  };

  return {
    exportProfile: () => exportProfile(game),

    /** It is kept as a draft, so that what is imported is what the player was shown. */
    async chooseProfile() {
      requireQuiet();
      storage.dropDraft();
      const path = await host.askWhatToOpen('profile');
      if (path === null) return null;
      return (await jobs.run('stageProfile', { path, draft: storage.draft }))?.output ?? null;
    },

    async importProfile() {
      requireQuiet();
      if (!existsSync(storage.draft)) throw new Refusal(message('storage.chooseFirst'));
      if (!(await backUp('before-import'))) throw new Refusal(message('storage.noBackup'));
      // Again, since a run may have been started meanwhile.
      requireQuiet();
      storage.adoptDraft();
      game.reload();
      // Or a recovery would go back to the profile that was replaced.
      await backUp('routine');
    },

    eraseAll() {
      requireQuiet();
      storage.erase();
      game.reload();
    },
  } satisfies Partial<Handlers>;
}
