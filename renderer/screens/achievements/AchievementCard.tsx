import { classes, Glyph, Meter } from '@renderer/ui';
import { ACHIEVEMENTS, type AchievementId } from '@shared/content/achievements';
import { t } from '@shared/messages';
import { achievementFeat, achievementName, achievementRewards } from '@shared/words/achievements';
import { useProgress } from '../parts/useProgress';
import styles from './AchievementCard.module.css';
import { Badge } from './Badge';
import { GROUPS } from './groups';

export function AchievementCard({ id }: { id: AchievementId }) {
  const name = achievementName(id);
  const { goal, group, rewards } = ACHIEVEMENTS[id];
  const { earned, value } = useProgress().achievements[id];
  const { color } = GROUPS[group];
  return (
    <article aria-label={name} className={classes('cut', styles.card)} data-earned={earned} style={{ color }}>
      <Badge id={id} earned={earned} size={6} />
      <div className={styles.text}>
        <h2 className="display">
          {name}
          {earned && <Glyph name="check" />}
          <span className="visually-hidden">
            {earned ? t('screens.achievements.earned') : t('screens.achievements.notEarned')}
          </span>
        </h2>
        <p>{achievementFeat(id)}</p>
        {rewards.length > 0 && (
          <p className={styles.reward}>
            <Glyph name={earned ? 'star' : 'lock'} />
            {achievementRewards(id)}
          </p>
        )}
        {!earned && goal > 1 && (
          <div className={styles.progress}>
            <Meter label={name} value={value} max={goal} color={color} />
            {t('figures.outOf', { value, goal })}
          </div>
        )}
      </div>
    </article>
  );
}
