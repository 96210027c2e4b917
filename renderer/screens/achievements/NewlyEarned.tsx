import { Icon, Panel, Tooltip } from '@renderer/ui';
import { ACHIEVEMENTS, type AchievementId } from '@shared/content/achievements';
import type { Reward } from '@shared/content/rewards';
import { t } from '@shared/messages';
import { achievementFeat, achievementName, achievementRewards } from '@shared/words/achievements';
import { CHALLENGE_EMBLEMS } from '../parts/looks';
import { Badge } from './Badge';
import styles from './NewlyEarned.module.css';

type WayToPlay = Extract<Reward, { kind: 'commander' | 'challenge' }>;

const isWayToPlay = (reward: Reward): reward is WayToPlay =>
  reward.kind === 'commander' || reward.kind === 'challenge';

function Unlocked({ reward: { kind, id } }: { reward: WayToPlay }) {
  const { emblem, caption, name, about } =
    kind === 'commander'
      ? {
          emblem: id,
          caption: t('screens.gameOver.newCommander'),
          name: t(`commanders.${id}.name`),
          about: t(`commanders.${id}.motto`),
        }
      : {
          emblem: CHALLENGE_EMBLEMS[id],
          caption: t('screens.gameOver.newChallenge'),
          name: t(`challenges.${id}.name`),
          about: t(`challenges.${id}.description`),
        };
  return (
    <Tooltip title={name} content={about}>
      <p tabIndex={0} className={styles.unlocked}>
        <Icon name={emblem} size={3} />
        <span className="caption">{caption}</span> <strong>{name}</strong>
      </p>
    </Tooltip>
  );
}

function Earned({ id }: { id: AchievementId }) {
  const name = achievementName(id);
  const rewards = achievementRewards(id);
  const tip = (
    <>
      <p>{achievementFeat(id)}</p>
      {rewards && <p>{t('rewards.unlocked', { rewards })}</p>}
    </>
  );
  return (
    <Tooltip title={name} content={tip}>
      <p role="img" aria-label={name} tabIndex={0} className={styles.earned}>
        <Badge id={id} earned size={2.2} />
        {name}
      </p>
    </Tooltip>
  );
}

/** What a run has earned, new ways to play first. Their toasts came in the thick of battle, and were easy to miss. */
export function NewlyEarned({ earned, className }: { earned: AchievementId[]; className?: string }) {
  const unlocked = earned.flatMap((id) => ACHIEVEMENTS[id].rewards).filter(isWayToPlay);
  const title = t('screens.gameOver.newlyEarned');
  return (
    <Panel title={title} aria-label={title} className={className}>
      <div className={styles.list}>
        {unlocked.map((reward) => (
          <Unlocked key={reward.id} reward={reward} />
        ))}
        {earned.map((id) => (
          <Earned key={id} id={id} />
        ))}
      </div>
    </Panel>
  );
}
