import { Button } from '@renderer/ui';
import { t } from '@shared/messages';
import { useId } from 'react';
import { openPage } from '../parts/navigation';
import { strong } from '../parts/tags';
import { useProgress } from '../parts/useProgress';
import styles from './MainMenu.module.css';

/** The two main ways to play, each under a line that says what it is. It `leads` when nothing is above it. */
export function NewGameButtons({ leads }: { leads: boolean }) {
  const hasDescended = useProgress().descent.met.foe.length > 0;
  const id = useId();
  return (
    <div className={styles.fresh}>
      <div>
        <p id={`${id}descent`} className="caption">
          {leads && !hasDescended
            ? t.rich('screens.menu.firstCampaign', { strong })
            : t('screens.menu.campaign')}
        </p>
        <Button
          variant={leads ? 'primary' : 'secondary'}
          size="large"
          aria-describedby={`${id}descent`}
          onClick={() => openPage({ name: 'descent' })}
        >
          {t('modes.descent')}
        </Button>
      </div>
      <div>
        <p id={`${id}survival`} className="caption">
          {t('screens.menu.survival')}
        </p>
        <Button
          size="large"
          aria-describedby={`${id}survival`}
          onClick={() => openPage({ name: 'commander' })}
        >
          {t('screens.menu.newRun')}
        </Button>
      </div>
    </div>
  );
}
