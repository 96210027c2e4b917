import { emptyProgress } from '@main/progress';
import { prepareDataFolder } from '@main/storage/prepare';
import { tempFolder } from '@main/storage/testing/samples';
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';

export const REAL_TIME = { mode: 'challenge', commander: 'gunner', challenge: 'real-time' };

/** A data folder in which every achievement has been earned. */
export function unlockedFolder() {
  const folder = tempFolder();
  prepareDataFolder(folder, { progress: { ...emptyProgress(), earned: [...ACHIEVEMENT_IDS] } });
  return folder;
}
