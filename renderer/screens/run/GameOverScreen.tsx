import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { NewlyEarned } from '../achievements/NewlyEarned';
import { Button, classes, formatNumber, Overlay, Panel } from '@renderer/ui';
import type { ProgressView } from '@shared/progress';
import type { RunResult, RunSetup } from '@shared/run';
import { openPage } from '../navigation';
import { causeName } from '../parts/labels';
import { Seed } from '../parts/Seed';
import { RunChart } from '../records/RunChart';
import { RunIdentity, RunStatistics } from '../records/RunReport';
import styles from './GameOverScreen.module.css';
import { Placing } from './Placing';

const leave = () => void request('leave');

function playAgain({ challenge, commander }: RunSetup): void {
  openPage({ name: 'commander', challenge: challenge ?? undefined, preferred: commander });
  leave();
}

interface GameOverProps {
  result: RunResult;
  /** As it was when the run was started or continued. */
  progressBefore: ProgressView;
}

export function GameOverScreen({ result, progressBefore }: GameOverProps) {
  const placing = useGame((game) => game.session?.placing);
  const title = useGame((game) => (game.session?.replay ? null : game.profile.progress.loadout.title));
  return (
    <Overlay label="Game over" onEscape={leave} className={styles.gameOver}>
      <header>
        <h1 className="chrome">Game over</h1>
        <p>
          {result.mutual && <strong className="display">Mutual Destruction</strong>}
          {causeName(result)}
        </p>
      </header>
      <Panel className={styles.score}>
        <dl>
          <dt className="caption">Rounds survived</dt>
          <dd className={classes('chrome', styles.rounds)}>{formatNumber(result.stats.roundsSurvived)}</dd>
        </dl>
        {placing && <Placing placing={placing} />}
        <NewlyEarned before={progressBefore} />
        <RunIdentity result={result} title={title} />
      </Panel>
      <Panel aria-label="Statistics">
        <RunStatistics stats={result.stats} />
      </Panel>
      <Panel aria-label="Round by round">
        <RunChart rounds={result.rounds} />
      </Panel>
      <footer>
        <Seed seed={result.setup.seed} copyable />
        {placing && (
          <Button glyph="play" onClick={() => void request('watchReplay', { runId: placing.runId })}>
            Watch Replay
          </Button>
        )}
        <Button onClick={leave}>Main Menu</Button>
        <Button variant="primary" size="large" autoFocus onClick={() => playAgain(result.setup)}>
          New Run
        </Button>
      </footer>
    </Overlay>
  );
}
