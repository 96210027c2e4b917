import { useGame } from '@renderer/game/store';
import { classes, Glyph, Meter } from '@renderer/ui';
import { ACHIEVEMENTS, unlockedBy } from '@shared/content/achievements';
import { t } from '@shared/messages';
import { achievementFeat, achievementName } from '@shared/words/achievements';
import { unseen } from '../parts/tags';
import styles from './setup.module.css';

/** Says which achievement opens a locked choice, and how near it is. */
export function Unlock({ kind, id }: { kind: 'commander' | 'challenge'; id: string }) {
  const progress = useGame((game) => game.profile.progress.achievements);
  const key = unlockedBy(kind, id);
  if (!key) return null;
  const name = achievementName(key);
  const { goal } = ACHIEVEMENTS[key];
  const { value } = progress[key];
  return (
    <span className={styles.unlock}>
      <span className={classes('caption', styles.unlockName)}>
        <Glyph name="lock" />
        {t.rich('screens.setup.locked', { name, unseen })}
        {goal > 1 && <span>{t('figures.outOf', { value, goal })}</span>}
      </span>
      {achievementFeat(key)}
      <Meter label={name} value={value} max={goal} color="var(--gold)" />
    </span>
  );
}
