import { Sign } from '@renderer/hud';
import type { Boon } from '@shared/content/descent/boons';
import type { Trial } from '@shared/content/descent/events';
import { t } from '@shared/messages';
import { Boons } from '../parts/Boons';
import styles from './event.module.css';

export const SIGNS = { successes: 'success', elders: 'elder', tentacles: 'tentacle' } as const;

/** What the dice must show, and what comes of it either way. */
export function Terms({ trial }: { trial: Trial<Boon> }) {
  const { symbol, needs } = trial;
  return (
    <span className={styles.terms}>
      <strong>
        <Sign name={SIGNS[symbol]} /> {t(`descent.event.needs.${symbol}`, { needs })}
      </strong>
      {(['win', 'lose'] as const).map((outcome) => (
        <span key={outcome}>
          <span className="caption">{t(`descent.event.${outcome}`)}</span>{' '}
          {trial[outcome].length > 0 ? <Boons boons={trial[outcome]} /> : t('descent.event.nothing')}
        </span>
      ))}
    </span>
  );
}
