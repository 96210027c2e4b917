import { Icon, Meter, Tooltip } from '@renderer/ui';
import { MAX_POWER_LEVEL, POWER_IDS, POWERS, type PowerLevels } from '@shared/content/powers';
import styles from './PowerList.module.css';

export function PowerList({ powers }: { powers: PowerLevels }) {
  return (
    <ul className={styles.powers} aria-label="Powers">
      {POWER_IDS.filter((id) => powers[id] > 0).map((id) => (
        <li key={id}>
          <Tooltip title={`${POWERS[id].name} ${powers[id]}`} content={POWERS[id].describe(powers[id])}>
            <div role="img" tabIndex={0} aria-label={`${POWERS[id].name}, level ${powers[id]}`}>
              <Icon name={id} size={2.6} />
              <Meter
                pips
                label={POWERS[id].name}
                value={powers[id]}
                max={MAX_POWER_LEVEL}
                color="var(--gold)"
              />
            </div>
          </Tooltip>
        </li>
      ))}
    </ul>
  );
}
