import { Art } from '@renderer/descent';
import { request } from '@renderer/game/connection';
import { cues } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { Button, classes, Glyph, Overlay } from '@renderer/ui';
import { EVENT_IDS } from '@shared/content/descent/events';
import type { DescentResult } from '@shared/descentRun';
import type { NewRun } from '@shared/ipc';
import { t } from '@shared/messages';
import type { Placing } from '@shared/records';
import type { RunResult, RunSetup } from '@shared/run';
import { causeName, isAmong } from '@shared/words/names';
import { useEffect } from 'react';
import { NewlyEarned } from '../../achievements/NewlyEarned';
import { announceExport } from '../../parts/announceExport';
import { CopyResult } from '../../parts/CopyResult';
import { Seed } from '../../parts/Seed';
import { useProgress } from '../../parts/useProgress';
import { NameEntry } from '../../run/NameEntry';
import { useNewlyEarned, useProgressBefore } from '../../run/useNewlyEarned';
import { Report } from '../report/Report';
import { endingName, outcomeOf } from '../report/words';
import styles from './Summary.module.css';

const leave = () => void request('leave');

/** The same again, on a new seed unless one was typed. */
function sameAgain({ commander, seed, descent }: RunSetup, depth = descent?.depth): NewRun {
  if (descent?.kind === 'daily') return { mode: 'descent-daily' };
  return {
    mode: 'descent',
    commander,
    depth,
    gentle: descent?.gentle,
    seed: descent?.kind === 'seeded' ? seed : undefined,
  };
}

const start = (run: NewRun) => void request('startRun', { run, replace: false });

function Standing({ placing }: { placing: Placing }) {
  const { newHighScore, rank, previousBest } = placing;
  useEffect(() => {
    if (newHighScore) cues.emit('highScore');
  }, [newHighScore]);
  return (
    <div className={styles.standing}>
      {newHighScore && (
        <p className={classes('display', styles.banner)}>
          <Glyph name="star" /> {t('screens.gameOver.highScore')}
        </p>
      )}
      {!newHighScore && rank !== null && <p>{t('screens.gameOver.rank', { rank })}</p>}
      {previousBest !== null && (
        <p>{t(newHighScore ? 'descent.end.previousBest' : 'descent.end.best', { score: previousBest })}</p>
      )}
      {rank !== null && <NameEntry placing={placing} />}
    </div>
  );
}

export function Summary({ result, descent }: { result: RunResult; descent: DescentResult }) {
  const { setup, cause } = result;
  const { ending, lostAt } = descent;
  const placing = useGame((game) => game.session?.placing);
  const earned = useNewlyEarned();
  const progress = useProgress();
  const deepest = progress.descent.depths[setup.commander];
  const hasOpened = deepest > useProgressBefore().descent.depths[setup.commander];
  const canGoDeeper = hasOpened && setup.descent?.kind === 'standard';
  const title = ending ? endingName(ending) : t('descent.end.title');
  const standing = (
    <>
      {hasOpened && (
        <p className={classes('display', styles.banner)}>{t('descent.end.opened', { depth: deepest })}</p>
      )}
      {placing && <Standing placing={placing} />}
      {placing && <CopyResult runId={placing.runId} setup={setup} size="small" />}
    </>
  );
  return (
    <Overlay
      label={t('descent.end.label')}
      onEscape={leave}
      className={classes(styles.summary, ending && styles.won)}
    >
      {ending && <Art of="endings" id={ending} className={styles.backdrop} />}
      <header>
        <h1 className="chrome">{title}</h1>
        <div className={styles.fate}>
          <p>
            <strong>{causeName(cause)}</strong>
            {!ending && outcomeOf(descent)}
          </p>
          {[...new Set(lostAt)].map((id) => (
            <Art key={id} of={isAmong(EVENT_IDS, id) ? 'events' : 'foes'} id={id} size={5} />
          ))}
        </div>
      </header>
      <Report
        result={result}
        descent={descent}
        standing={standing}
        earned={earned.length > 0 && <NewlyEarned earned={earned} className={styles.earned} />}
      />
      <footer>
        <Seed setup={setup} copyable />
        {placing && (
          <>
            <Button
              glyph="save"
              aria-label={t('screens.report.exportReplay')}
              onClick={() => void request('exportReplay', { runId: placing.runId }).then(announceExport)}
            >
              {t('descent.end.export')}
            </Button>
            <Button glyph="play" onClick={() => void request('watchReplay', { runId: placing.runId })}>
              {t('screens.report.watchReplay')}
            </Button>
          </>
        )}
        <Button onClick={leave}>{t('screens.mainMenu')}</Button>
        <Button
          variant="primary"
          autoFocus
          onClick={() => start(sameAgain(setup, canGoDeeper ? deepest : undefined))}
        >
          {canGoDeeper ? t('descent.end.deeper', { depth: deepest }) : t('descent.end.again')}
        </Button>
      </footer>
    </Overlay>
  );
}
