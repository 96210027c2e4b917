import { Meter, Tooltip } from '@renderer/ui';
import { MAX_POWER_LEVEL, POWER_IDS } from '@shared/content/powers';
import type { Tuning } from '@shared/content/tuning';
import { t } from '@shared/messages';
import { isAmong, powerName } from '@shared/words/names';
import { powerEffect } from '@shared/words/powers';
import { Emblem } from './Emblem';
import styles from './PowerList.module.css';

function explain(id: string, level: number, tuning?: Tuning): string {
  if (!isAmong(POWER_IDS, id)) return t('unknown.explanation');
  return tuning ? powerEffect(id, level, tuning) : t(`powers.${id}.summary`);
}

function Power({ id, level, tuning }: { id: string; level: number; tuning?: Tuning }) {
  const name = powerName(id);
  return (
    <Tooltip title={t('screens.powers.heading', { name, level })} content={explain(id, level, tuning)}>
      <div role="img" tabIndex={0} aria-label={t('screens.powers.power', { name, level })}>
        <Emblem id={id} among={POWER_IDS} size={2.6} />
        <Meter pips label={name} value={level} max={MAX_POWER_LEVEL} color="var(--gold)" />
      </div>
    </Tooltip>
  );
}

/** A finished run keeps no tuning, so its powers are explained without figures. */
export function PowerList({ powers, tuning }: { powers: Partial<Record<string, number>>; tuning?: Tuning }) {
  const ids = new Set([...POWER_IDS, ...Object.keys(powers)]);
  const learnt = [...ids].map((id) => ({ id, level: powers[id] ?? 0 })).filter(({ level }) => level > 0);
  return (
    <ul className={styles.powers} aria-label={t('screens.powers.label')}>
      {learnt.map(({ id, level }) => (
        <li key={id}>
          <Power id={id} level={level} tuning={tuning} />
        </li>
      ))}
    </ul>
  );
}
