import { Icon } from '@renderer/ui';
import { ACHIEVEMENTS, type AchievementId } from '@shared/content/achievements';
import styles from './Badge.module.css';
import { GROUPS } from './groups';

const EMBLEM_SHARE = 0.56;

/** `size` is in rem. */
export function Badge({ id, earned, size }: { id: AchievementId; earned: boolean; size: number }) {
  const { group, emblem } = ACHIEVEMENTS[id];
  const { color, outline } = GROUPS[group];
  return (
    <span
      className={styles.badge}
      data-earned={earned}
      style={{ width: `${size}rem`, color: earned ? color : undefined }}
    >
      <svg viewBox="0 0 100 100" aria-hidden>
        <path className={styles.glow} d={outline} />
        <path className={styles.plate} d={outline} />
        <path className={styles.inlay} d={outline} />
      </svg>
      <Icon name={emblem} size={size * EMBLEM_SHARE} />
    </span>
  );
}
