import { useGame } from '@renderer/game/store';
import { ACHIEVEMENT_IDS, type AchievementId } from '@shared/content/achievements';
import type { ProgressView } from '@shared/progress';
import { useProgress } from '../parts/useProgress';

// Kept outside React, because Game Over is unmounted while its replay plays, and then comes back.
let atTheStart: ProgressView | undefined;
useGame.subscribe(({ session, profile }, before) => {
  const isBegunAgain = before.session?.placing && !session?.placing && !session?.replay;
  if (!session || !atTheStart || isBegunAgain) atTheStart = profile.progress;
});

/** As it was when the run on screen was started or continued. A replay changes nothing. */
export function useProgressBefore(): ProgressView {
  const progress = useProgress();
  const isReplay = useGame(({ session }) => Boolean(session?.replay));
  return isReplay ? progress : (atTheStart ?? progress);
}

export function useNewlyEarned(): AchievementId[] {
  const { achievements } = useProgress();
  const before = useProgressBefore().achievements;
  return ACHIEVEMENT_IDS.filter((id) => achievements[id].earned && !before[id].earned);
}
