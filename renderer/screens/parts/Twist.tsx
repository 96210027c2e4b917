import { Icon } from '@renderer/ui';
import type { ChallengeId } from '@shared/content/challenges';
import { t } from '@shared/messages';
import { CHALLENGE_EMBLEMS } from './looks';
import styles from './Twist.module.css';

/** The rule that a Challenge, or a day's Daily, bends. */
export function Twist({ id, caption }: { id: ChallengeId; caption?: string }) {
  return (
    <div className={styles.twist}>
      <Icon name={CHALLENGE_EMBLEMS[id]} size={caption ? 6 : 3.6} />
      <p>
        {caption && <span className="caption">{caption}</span>}
        <strong className="display">{t(`challenges.${id}.name`)}</strong>
        {t(`challenges.${id}.description`)}
      </p>
    </div>
  );
}
