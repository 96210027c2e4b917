// What each achievement asks and gives. How it is measured is in main/progress.
import type { RewardKind } from '../rewards';
import { DESCENT_ACHIEVEMENTS } from './descent';
import { SURVIVAL_ACHIEVEMENTS } from './survival';

export { ACHIEVEMENT_GROUPS, type AchievementGroup } from './achievement';

/** The conditions that some achievements set beside their goal. */
export const FEATS = {
  masterShots: 10,
  untouchableRound: 6,
  threadHealth: 10,
  quickRound: 4,
  quickShots: 2,
  lucidSlot: 19,
  blitzExchanges: 3,
  fumesHull: 5,
  asceticRelics: 6,
};

/** Profiles store these ids, so an id is never renamed or reused. */
export const ACHIEVEMENTS = { ...SURVIVAL_ACHIEVEMENTS, ...DESCENT_ACHIEVEMENTS };

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

/** The achievement that unlocks a thing, or undefined if none does. */
export const unlockedBy = (kind: RewardKind, id: string): AchievementId | undefined =>
  ACHIEVEMENT_IDS.find((key) =>
    ACHIEVEMENTS[key].rewards.some((reward) => reward.kind === kind && reward.id === id),
  );

export const TITLES = ACHIEVEMENT_IDS.flatMap((id) => ACHIEVEMENTS[id].rewards)
  .filter((reward) => reward.kind === 'title')
  .map((reward) => reward.id);
