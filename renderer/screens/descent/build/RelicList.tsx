import { Art, relicName, relicTally, relicText } from '@renderer/descent';
import { Tooltip } from '@renderer/ui';
import type { DescentResult } from '@shared/descentRun';
import { t } from '@shared/messages';
import styles from './build.module.css';

interface RelicListProps extends Pick<DescentResult, 'relics'> {
  /** What each does is left to its tooltip. */
  isBrief?: boolean;
}

/** Each relic with what it does, and what it has done. */
export function RelicList({ relics, isBrief = false }: RelicListProps) {
  return (
    <ul aria-label={t('descent.build.relics')} className={styles.relics} data-brief={isBrief}>
      {relics.map(({ id, tally }, place) => (
        <li key={place}>
          <Tooltip content={isBrief && relicText(id)}>
            <div tabIndex={0}>
              <Art of="relics" id={id} size={isBrief ? 2.4 : 3.2} />
              <p>
                <strong>{relicName(id)}</strong> {!isBrief && relicText(id)} <em>{relicTally(id, tally)}</em>
              </p>
            </div>
          </Tooltip>
        </li>
      ))}
    </ul>
  );
}
