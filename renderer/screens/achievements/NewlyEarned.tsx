import { Tooltip } from '@renderer/ui';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '@shared/content/achievements';
import { rewardName } from '@shared/content/rewards';
import type { ProgressView } from '@shared/progress';
import { useProgress } from '../parts/useProgress';
import { Badge } from './Badge';
import styles from './NewlyEarned.module.css';

/** The achievements earned since `before`. Their toasts came in the thick of battle, and were easy to miss. */
export function NewlyEarned({ before }: { before: ProgressView }) {
  const { achievements } = useProgress();
  const earned = ACHIEVEMENT_IDS.filter((id) => achievements[id].earned && !before.achievements[id].earned);
  if (earned.length === 0) return null;
  return (
    <section aria-label="Newly earned" className={styles.earned}>
      <h2 className="caption">Newly earned</h2>
      <div className={styles.badges}>
        {earned.map((id) => {
          const { name, description, rewards } = ACHIEVEMENTS[id];
          const tip = (
            <>
              <p>{description}</p>
              {rewards.length > 0 && <p>Unlocked: {rewards.map(rewardName).join(', ')}.</p>}
            </>
          );
          return (
            <Tooltip key={id} title={name} content={tip}>
              <span role="img" aria-label={name} tabIndex={0}>
                <Badge id={id} earned size={2.8} />
              </span>
            </Tooltip>
          );
        })}
      </div>
    </section>
  );
}
