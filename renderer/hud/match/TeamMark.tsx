import { t } from '@shared/messages';
import styles from './TeamMark.module.css';

/** Nothing, for a seat that is on no team. */
export function TeamMark({ team }: { team: number | null }) {
  if (team === null) return null;
  return (
    <span className={styles.mark} data-team={team}>
      {t('hud.match.teamLetter', { team: String(team) })}
    </span>
  );
}
