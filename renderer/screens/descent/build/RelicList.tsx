import { Art, relicName, relicTally, relicText } from '@renderer/descent';
import type { DescentResult } from '@shared/descentRun';
import { t } from '@shared/messages';
import styles from './build.module.css';

/** Each relic with what it does, and what it has done. */
export function RelicList({ relics }: Pick<DescentResult, 'relics'>) {
  return (
    <ul tabIndex={0} aria-label={t('descent.build.relics')} className={styles.relics}>
      {relics.map(({ id, tally }, place) => (
        <li key={place}>
          <Art of="relics" id={id} size={3.2} />
          <p>
            <strong>{relicName(id)}</strong> {relicText(id)} <em>{relicTally(id, tally)}</em>
          </p>
        </li>
      ))}
    </ul>
  );
}
