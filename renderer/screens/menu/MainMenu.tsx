import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, Glyph, Overlay, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { commanderName, modeName, titleName } from '@shared/words/names';
import { openPage } from '../parts/navigation';
import { strong } from '../parts/tags';
import { Logo } from './Logo';
import styles from './MainMenu.module.css';
import { TrainingOffer } from './TrainingOffer';

const LINKS = [
  { glyph: 'trophy', page: 'scores' },
  { glyph: 'clock', page: 'history' },
  { glyph: 'star', page: 'achievements' },
  { glyph: 'tank', page: 'loadout' },
  { glyph: 'book', page: 'codex' },
  { glyph: 'sliders', page: 'options' },
] as const;

function PlayButtons() {
  const suspended = useGame((game) => game.profile.suspended);
  return (
    <nav className={styles.play} aria-label={t('screens.menu.play')}>
      <div className={classes('cut', styles.runs)}>
        {suspended && (
          <>
            <p id="suspended-run" className="caption">
              {t('screens.menu.suspended', {
                mode: modeName(suspended.setup),
                commander: commanderName(suspended.setup.commander),
                round: suspended.round,
              })}
            </p>
            <Button
              variant="primary"
              size="large"
              glyph="play"
              aria-describedby="suspended-run"
              onClick={() => void request('continueRun')}
            >
              {t('screens.menu.continue')}
            </Button>
          </>
        )}
        <Button
          variant={suspended ? 'secondary' : 'primary'}
          size="large"
          onClick={() => openPage({ name: 'commander' })}
        >
          {t('screens.menu.newRun')}
        </Button>
      </div>
      <div className={styles.modes}>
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
      </div>
    </nav>
  );
}

export function MainMenu() {
  const version = useGame((game) => game.version);
  const bestRound = useGame((game) => game.profile.lifetime.bestRound);
  const title = useGame((game) => game.profile.progress.loadout.title);
  return (
    <Overlay label={t('screens.menu.label')} className={styles.menu}>
      <Logo />
      <PlayButtons />
      <TrainingOffer />
      <p className={styles.best}>
        <Glyph name="trophy" />
        <span>{t.rich('screens.menu.bestRun', { rounds: bestRound, strong })}</span>
        {title && <em>{t('screens.wornTitle', { title: titleName(title) })}</em>}
      </p>
      <nav className={styles.bar} aria-label={t('screens.menu.more')}>
        {LINKS.map(({ glyph, page }) => (
          <Button key={page} variant="ghost" glyph={glyph} onClick={() => openPage({ name: page })}>
            {t(`screens.menu.links.${page}`)}
          </Button>
        ))}
        <Button variant="ghost" glyph="power" onClick={() => void request('quit')}>
          {t('screens.menu.quit')}
        </Button>
      </nav>
      <p className={classes('caption', styles.version)}>{t('screens.menu.version', { version })}</p>
    </Overlay>
  );
}
