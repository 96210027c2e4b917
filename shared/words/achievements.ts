import { ACHIEVEMENTS, FEATS, type AchievementId } from '../content/achievements';
import { BONUSES, type Reward } from '../content/rewards';
import { listOf, t } from '../messages';

export const achievementName = (id: AchievementId): string => t(`achievements.${id}.name`);

export function achievementFeat(id: AchievementId): string {
  const figures = { ...FEATS, goal: ACHIEVEMENTS[id].goal };
  return t(`achievements.${id}.description`, figures);
}

function rewardName({ kind, id }: Reward): string {
  switch (kind) {
    case 'skin':
      return t(`cosmetics.skin.${id}.reward`);
    case 'explosion':
      return t(`cosmetics.explosion.${id}.reward`);
    case 'crosshair':
      return t(`cosmetics.crosshair.${id}.reward`);
    case 'emote':
      return t(`cosmetics.emote.${id}.reward`);
    case 'title':
      return t('rewards.title', { name: t(`titles.${id}`) });
    case 'bonus':
      return t(`bonuses.${id}.reward`, { ...BONUSES[id] });
    case 'commander':
      return t('rewards.commander', { name: t(`commanders.${id}.name`) });
    case 'relic':
      return t('rewards.relic', { name: t(`relics.${id}.name`) });
    case 'mod':
      return t('rewards.mod', { name: t(`mods.${id}.name`) });
    case 'challenge':
      return t('rewards.challenge', { name: t(`challenges.${id}.name`) });
  }
}

/** Empty for an achievement that unlocks nothing. */
export const achievementRewards = (id: AchievementId): string =>
  listOf(ACHIEVEMENTS[id].rewards.map(rewardName));

export function achievementNews(id: AchievementId): { title: string; text: string } {
  const [feat, rewards] = [achievementFeat(id), achievementRewards(id)];
  return { title: achievementName(id), text: rewards ? t('rewards.announcement', { feat, rewards }) : feat };
}
