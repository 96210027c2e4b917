import { request } from '@renderer/game/connection';
import { Button, Icon } from '@renderer/ui';
import { focusFirst } from '@renderer/ui/focus';
import { t } from '@shared/messages';
import type { MouseEvent } from 'react';
import styles from './TrainingOffer.module.css';

const train = () => void request('startRun', { run: { mode: 'training' }, replace: false });

function skip({ currentTarget }: MouseEvent): void {
  // The offer is about to go, and would take the focus with it.
  const below = currentTarget.closest('section')?.nextElementSibling;
  if (below instanceof HTMLElement) focusFirst(below);
  void request('markTrainingOffered');
}

/** Heads a newcomer's menu. It blocks nothing. */
export function TrainingOffer() {
  return (
    <section aria-label={t('screens.menu.offer.label')} className={styles.offer}>
      <Icon name="gunner" size={4.4} />
      <div>
        <h2 className="neon">{t('screens.menu.offer.title')}</h2>
        <p>{t('screens.menu.offer.text')}</p>
      </div>
      <Button variant="primary" size="large" onClick={train}>
        {t('screens.menu.offer.accept')}
      </Button>
      <Button variant="ghost" size="small" onClick={skip}>
        {t('screens.menu.offer.skip')}
      </Button>
    </section>
  );
}
