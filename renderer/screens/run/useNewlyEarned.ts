import { useGame } from '@renderer/game/store';
import { ACHIEVEMENT_IDS, type AchievementId } from '@shared/content/achievements';
import type { ProgressView } from '@shared/progress';
import { useProgress } from '../parts/useProgress';

// Kept outside React, because Game Over is unmounted while its replay plays, and then comes back.
let atTheMenu: ProgressView | undefined;
useGame.subscribe(({ session, profile }) => {
  if (!session || !atTheMenu) atTheMenu = profile.progress;
});

/** The achievements earned since the run on screen was started or continued. A replay earns none. */
export function useNewlyEarned(): AchievementId[] {
  const { achievements } = useProgress();
  const isReplay = useGame(({ session }) => Boolean(session?.replay));
  const before = isReplay ? achievements : (atTheMenu?.achievements ?? achievements);
  return ACHIEVEMENT_IDS.filter((id) => achievements[id].earned && !before[id].earned);
}
