import { request } from '@renderer/game/connection';
import { Button, Icon, Panel } from '@renderer/ui';
import { focusFirst } from '@renderer/ui/focus';
import { t } from '@shared/messages';
import { useProgress } from '../parts/useProgress';
import styles from './TrainingOffer.module.css';

const train = () => void request('startRun', { run: { mode: 'training' }, replace: false });

function skip(): void {
  // The card is about to go, and would take the focus with it.
  focusFirst(document.body);
  void request('markTrainingOffered');
}

/** Shown beside the main menu until it is answered. It takes no focus and blocks nothing. */
export function TrainingOffer() {
  if (useProgress().trainingOffered) return null;
  return (
    <Panel aria-label={t('screens.menu.offer.label')} className={styles.offer}>
      <Icon name="gunner" size={5.5} />
      <h2 className="neon">{t('screens.menu.offer.title')}</h2>
      <p>{t('screens.menu.offer.text')}</p>
      <div className={styles.answers}>
        <Button variant="primary" size="small" onClick={train}>
          {t('screens.menu.offer.accept')}
        </Button>
        <Button variant="ghost" size="small" onClick={skip}>
          {t('screens.menu.offer.skip')}
        </Button>
      </div>
    </Panel>
  );
}
