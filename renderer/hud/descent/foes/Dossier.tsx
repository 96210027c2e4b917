import { t } from '@shared/messages';
import { useBattle } from '../../useBattle';
import styles from './FoeCorner.module.css';

/** What an enemy is, and the answer to it. */
export function Dossier({ tank }: { tank: number }) {
  const form = useBattle((_, { tanks }) => tanks[tank]?.form);
  return form && <p className={styles.dossier}>{t(`foes.${form}.description`)}</p>;
}
