import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, formatNumber, Overlay, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import type { RunResult, RunSetup } from '@shared/run';
import { causeName } from '@shared/words/names';
import { NewlyEarned } from '../achievements/NewlyEarned';
import { CopyResult } from '../parts/CopyResult';
import { openPage } from '../parts/navigation';
import { Seed } from '../parts/Seed';
import { RunChart } from '../records/RunChart';
import { RunIdentity, RunStatistics } from '../records/RunReport';
import styles from './GameOverScreen.module.css';
import { Placing } from './Placing';
import { useNewlyEarned } from './useNewlyEarned';

const leave = () => void request('leave');

function playAgain({ mode, challenge, commander }: RunSetup): void {
  // A Daily only lends its twist, which may be a challenge that is still locked.
  const again = mode === 'challenge' ? challenge : null;
  openPage({ name: 'commander', challenge: again ?? undefined, preferred: commander });
  leave();
}

export function GameOverScreen({ result }: { result: RunResult }) {
  const earned = useNewlyEarned();
  const placing = useGame((game) => game.session?.placing);
  const title = useGame((game) => (game.session?.replay ? null : game.profile.progress.loadout.title));
  return (
    <Overlay
      label={t('screens.gameOver.title')}
      onEscape={leave}
      className={classes(styles.gameOver, earned.length > 0 && styles.rewarded)}
    >
      <header>
        <h1 className="chrome">{t('screens.gameOver.title')}</h1>
        <p>
          {result.mutual && <strong className="display">{t('screens.report.mutual')}</strong>}
          {causeName(result.cause)}
        </p>
      </header>
      <Panel className={styles.score}>
        <dl>
          <dt className="caption">{t('screens.gameOver.rounds')}</dt>
          <dd className={classes('chrome', styles.rounds)}>{formatNumber(result.stats.roundsSurvived)}</dd>
        </dl>
        {placing && <Placing placing={placing} />}

        <RunIdentity result={result} title={title} />
      </Panel>
      <Panel aria-label={t('screens.gameOver.statistics')}>
        <RunStatistics stats={result.stats} />
      </Panel>
      <Panel aria-label={t('screens.gameOver.chart')}>
        <RunChart rounds={result.rounds} />
      </Panel>
      {earned.length > 0 && <NewlyEarned earned={earned} className={styles.earned} />}
      <footer>
        <Seed setup={result.setup} copyable />
        {placing && <CopyResult runId={placing.runId} setup={result.setup} />}
        {placing && (
          <Button glyph="play" onClick={() => void request('watchReplay', { runId: placing.runId })}>
            {t('screens.report.watchReplay')}
          </Button>
        )}
        <Button onClick={leave}>{t('screens.mainMenu')}</Button>
        <Button variant="primary" size="large" autoFocus onClick={() => playAgain(result.setup)}>
          {t('screens.menu.newRun')}
        </Button>
      </footer>
    </Overlay>
  );
}
