import { classes, formatNumber, Glyph, Meter } from '@renderer/ui';
import { ACHIEVEMENTS, type AchievementId } from '@shared/content/achievements';
import { rewardName } from '@shared/content/rewards';
import { useProgress } from '../parts/useProgress';
import styles from './AchievementCard.module.css';
import { Badge } from './Badge';
import { GROUPS } from './groups';

export function AchievementCard({ id }: { id: AchievementId }) {
  const { name, description, goal, group, rewards } = ACHIEVEMENTS[id];
  const { earned, value } = useProgress().achievements[id];
  const { color } = GROUPS[group];
  return (
    <article aria-label={name} className={classes('cut', styles.card)} data-earned={earned} style={{ color }}>
      <Badge id={id} earned={earned} size={6} />
      <div className={styles.text}>
        <h2 className="display">
          {name}
          {earned && <Glyph name="check" />}
          <span className="visually-hidden">{earned ? 'Earned' : 'Not earned'}</span>
        </h2>
        <p>{description}</p>
        {rewards.length > 0 && (
          <p className={styles.reward}>
            <Glyph name={earned ? 'star' : 'lock'} />
            {rewards.map(rewardName).join(', ')}
          </p>
        )}
        {!earned && goal > 1 && (
          <div className={styles.progress}>
            <Meter label={name} value={value} max={goal} color={color} />
            {formatNumber(value)} / {formatNumber(goal)}
          </div>
        )}
      </div>
    </article>
  );
}
