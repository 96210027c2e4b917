import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import { LanguageChoice } from '../parts/LanguageChoice';
import styles from './MainMenu.module.css';
import { useIsNewcomer } from './useIsNewcomer';

/** Greets a newcomer, for as long as the offer of Training does. It takes no focus and blocks nothing. */
export function LanguageOffer() {
  const spoken = useGame(({ wording }) => wording.language);
  if (!useIsNewcomer()) return null;
  return (
    <Panel aria-label={t('options.language.label')} className={styles.languages}>
      <LanguageChoice value={spoken} onChange={(language) => void request('changeSettings', { language })} />
    </Panel>
  );
}
