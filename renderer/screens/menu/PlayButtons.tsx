import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, Tooltip } from '@renderer/ui';
import type { Profile } from '@shared/ipc';
import { t } from '@shared/messages';
import { commanderName, modeName } from '@shared/words/names';
import { useId } from 'react';
import { openPage } from '../parts/navigation';
import styles from './MainMenu.module.css';

type SuspendedRun = Profile['suspendedRuns'][number];

const rankOf = ({ setup }: SuspendedRun): number => (setup.match ? 2 : Number(setup.mode === 'daily'));

/** Only a Daily or a match ever comes after the first. */
function Continue({ run: { slot, setup, round }, first }: { run: SuspendedRun; first: boolean }) {
  const captionId = useId();
  return (
    <>
      <p id={captionId} className="caption">
        {setup.match
          ? t('versusScreens.menu.suspended', { round })
          : t('screens.menu.suspended', {
              mode: modeName(setup),
              commander: commanderName(setup.commander),
              round,
            })}
      </p>
      <Button
        variant={first ? 'primary' : 'secondary'}
        size="large"
        glyph="play"
        aria-describedby={captionId}
        onClick={() => void request('continueRun', { slot })}
      >
        {first
          ? t('screens.menu.continue')
          : t(setup.match ? 'versusScreens.menu.continue' : 'screens.menu.continueDaily')}
      </Button>
    </>
  );
}

export function PlayButtons() {
  const suspendedRuns = useGame((game) => game.profile.suspendedRuns);
  const waiting = suspendedRuns.toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <nav className={styles.play} aria-label={t('screens.menu.play')}>
      <div className={classes('cut', styles.runs)} data-waiting={waiting.length}>
        {waiting.map((run, index) => (
          <Continue key={run.slot} run={run} first={index === 0} />
        ))}
        <Button
          variant={waiting.length > 0 ? 'secondary' : 'primary'}
          size="large"
          onClick={() => openPage({ name: 'commander' })}
        >
          {t('screens.menu.newRun')}
        </Button>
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
