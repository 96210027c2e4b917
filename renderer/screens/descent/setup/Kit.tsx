import { Icon } from '@renderer/ui';
import { COMMANDERS, type CommanderId } from '@shared/content/commanders';
import type { Prize } from '@shared/content/descent/boons';
import { STARTING_RELICS } from '@shared/content/descent/relics';
import { STARTING_WEAPONS } from '@shared/content/descent/tuning';
import { t } from '@shared/messages';
import { PrizeArt } from '../parts/PrizeArt';
import { gearText, prizeName } from '../parts/prizes';
import styles from './setup.module.css';

/** What a commander sets out with. */
export function Kit({ commander }: { commander: CommanderId }) {
  const { special } = COMMANDERS[commander];
  const prizes = [
    { kind: 'weapon', id: STARTING_WEAPONS[commander] },
    { kind: 'relic', id: STARTING_RELICS[commander] },
  ] satisfies Prize[];
  return (
    <ul className={styles.kit}>
      {prizes.map((prize) => (
        <li key={prize.kind}>
          <PrizeArt prize={prize} size={4.6} />
          <p>
            <span className="caption">{t(`descent.setup.${prize.kind}`)}</span>{' '}
            <strong>{prizeName(prize)}</strong>
          </p>
          <p>{gearText(prize)}</p>
        </li>
      ))}
      <li>
        <Icon name={special} size={4.6} />
        <p>
          <span className="caption">{t('descent.setup.power')}</span>{' '}
          <strong>{t(`powers.${special}.name`)}</strong>
        </p>
        <p>{t(`powers.${special}.summary`)}</p>
      </li>
    </ul>
  );
}
