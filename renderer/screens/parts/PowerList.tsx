import { Meter, Tooltip } from '@renderer/ui';
import { MAX_POWER_LEVEL, POWER_IDS } from '@shared/content/powers';
import { t } from '@shared/messages';
import { isAmong, powerName } from '@shared/words/names';
import { powerEffect } from '@shared/words/powers';
import { Emblem } from './Emblem';
import styles from './PowerList.module.css';

function Power({ id, level }: { id: string; level: number }) {
  const name = powerName(id);
  const effect = isAmong(POWER_IDS, id) ? powerEffect(id, level) : t('unknown.explanation');
  return (
    <Tooltip title={t('screens.powers.heading', { name, level })} content={effect}>
      <div role="img" tabIndex={0} aria-label={t('screens.powers.power', { name, level })}>
        <Emblem id={id} among={POWER_IDS} size={2.6} />
        <Meter pips label={name} value={level} max={MAX_POWER_LEVEL} color="var(--gold)" />
      </div>
    </Tooltip>
  );
}

export function PowerList({ powers }: { powers: Partial<Record<string, number>> }) {
  const ids = new Set([...POWER_IDS, ...Object.keys(powers)]);
  const learnt = [...ids].map((id) => ({ id, level: powers[id] ?? 0 })).filter(({ level }) => level > 0);
  return (
    <ul className={styles.powers} aria-label={t('screens.powers.label')}>
      {learnt.map(({ id, level }) => (
        <li key={id}>
          <Power id={id} level={level} />
        </li>
      ))}
    </ul>
  );
}
