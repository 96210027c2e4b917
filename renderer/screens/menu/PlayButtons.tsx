import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { openPage } from '../parts/navigation';
import { ContinueButtons } from './ContinueButtons';
import styles from './MainMenu.module.css';

export function PlayButtons() {
  const isAnyWaiting = useGame((game) => game.profile.suspendedRuns.length > 0);
  return (
    <nav className={styles.play} aria-label={t('screens.menu.play')}>
      <div className={classes('cut', styles.runs)}>
        {isAnyWaiting && <ContinueButtons />}
        <div className={styles.fresh}>
          <Tooltip content={t('descent.menu.tip')}>
            <Button
              variant={isAnyWaiting ? 'secondary' : 'primary'}
              size="large"
              onClick={() => openPage({ name: 'descent' })}
            >
              {t('modes.descent')}
            </Button>
          </Tooltip>
          <Tooltip content={t('descent.menu.survivalTip')}>
            <Button size="large" onClick={() => openPage({ name: 'commander' })}>
              {t('screens.menu.newRun')}
            </Button>
          </Tooltip>
        </div>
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
