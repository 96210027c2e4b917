import { useGame } from '@renderer/game/store';
import { classes, formatNumber, Glyph, Meter } from '@renderer/ui';
import { ACHIEVEMENTS, unlockedBy } from '@shared/content/achievements';
import styles from './setup.module.css';

/** Says which achievement opens a locked choice, and how near it is. */
export function Unlock({ kind, id }: { kind: 'commander' | 'challenge'; id: string }) {
  const progress = useGame((game) => game.profile.progress.achievements);
  const key = unlockedBy(kind, id);
  if (!key) return null;
  const { name, description, goal } = ACHIEVEMENTS[key];
  const { value } = progress[key];
  return (
    <span className={styles.unlock}>
      <span className={classes('caption', styles.unlockName)}>
        <Glyph name="lock" />
        <span className="visually-hidden">Locked. Earn</span> {name}
        {goal > 1 && (
          <span>
            {formatNumber(value)} / {formatNumber(goal)}
          </span>
        )}
      </span>
      {description}
      <Meter label={name} value={value} max={goal} color="var(--gold)" />
    </span>
  );
}
