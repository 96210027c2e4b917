import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { openPage } from '../parts/navigation';
import { ContinueButtons } from './ContinueButtons';
import styles from './MainMenu.module.css';
import { NewGameButtons } from './NewGameButtons';
import { TrainingOffer } from './TrainingOffer';
import { useIsNewcomer } from './useIsNewcomer';

/** One button is lit, and has the focus: the game played last, or else Training, or else the Descent. */
export function PlayButtons() {
  const isAnyWaiting = useGame((game) => game.profile.suspendedRuns.length > 0);
  const isNewcomer = useIsNewcomer();
  return (
    <nav className={styles.play} aria-label={t('screens.menu.play')}>
      <div className={classes('cut', styles.runs)}>
        {isAnyWaiting && <ContinueButtons />}
        {isNewcomer && <TrainingOffer />}
        <NewGameButtons leads={!isAnyWaiting && !isNewcomer} />
      </div>
      <div className={styles.modes}>
        <Tooltip side="below" content={t('versusScreens.menu.tip')}>
          <Button glyph="swords" className={styles.versus} onClick={() => openPage({ name: 'versus' })}>
            {t('versusScreens.title')}
          </Button>
        </Tooltip>
        <Tooltip side="below" content={t('screens.menu.dailyTip')}>
          <Button glyph="calendar" onClick={() => openPage({ name: 'daily' })}>
            {t('screens.menu.daily')}
          </Button>
        </Tooltip>
        <Tooltip side="below" content={t('screens.menu.challengesTip')}>
          <Button glyph="bolt" onClick={() => openPage({ name: 'challenges' })}>
            {t('screens.menu.challenges')}
          </Button>
        </Tooltip>
        <Tooltip side="below" content={t('screens.menu.trainingTip')}>
          <Button
            glyph="target"
            onClick={() => void request('startRun', { run: { mode: 'training' }, replace: false })}
          >
            {t('screens.menu.training')}
          </Button>
        </Tooltip>
        <Tooltip side="below" content={t('screens.menu.firingRangeTip')}>
          <Button
            glyph="wind"
            onClick={() => void request('startRun', { run: { mode: 'range' }, replace: false })}
          >
            {t('modes.range')}
          </Button>
        </Tooltip>
      </div>
    </nav>
  );
}
