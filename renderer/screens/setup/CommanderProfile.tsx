import { classes, Icon } from '@renderer/ui';
import { COMMANDERS, type CommanderId } from '@shared/content/commanders';
import { t } from '@shared/messages';
import card from '../parts/card.module.css';
import styles from './setup.module.css';

export const COMMANDER_TONES: Record<CommanderId, string> = {
  gunner: 'var(--cyan)',
  occultist: 'var(--violet)',
  seismologist: 'var(--orange)',
  warden: 'var(--green)',
};

export function CommanderProfile({ id }: { id: CommanderId }) {
  const { special } = COMMANDERS[id];
  return (
    <>
      <span className={styles.portrait}>
        <Icon name={id} size={14} />
      </span>
      <span className={classes('display', styles.commanderName)}>{t(`commanders.${id}.name`)}</span>
      <span className={classes(card.text, styles.motto)}>{t(`commanders.${id}.motto`)}</span>
      <span className={styles.special}>
        <Icon name={special} size={2.8} />
        <span>
          <span className="caption">{t(`powers.${special}.name`)}</span>
          {t(`powers.${special}.summary`)}
        </span>
      </span>
    </>
  );
}
