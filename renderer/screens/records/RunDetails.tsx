import { request } from '@renderer/game/connection';
import { Button, classes, Dialog, formatCount, formatDateTime } from '@renderer/ui';
import type { RunRecord } from '@shared/records';
import { announceExport } from '../parts/announceExport';
import { causeName } from '../parts/labels';
import { Seed } from '../parts/Seed';
import styles from './records.module.css';
import { RunChart } from './RunChart';
import { RunIdentity, RunStatistics } from './RunReport';

export function RunDetails({ run, onClose }: { run: RunRecord; onClose: () => void }) {
  const { id: runId, result, timestamp, hasReplay } = run;
  const actions = (
    <>
      <Button autoFocus={!hasReplay} onClick={onClose}>
        Close
      </Button>
      {hasReplay && (
        <>
          <Button glyph="save" onClick={() => void request('exportReplay', { runId }).then(announceExport)}>
            Export Replay
          </Button>
          <Button
            variant="primary"
            glyph="play"
            autoFocus
            onClick={() => void request('watchReplay', { runId })}
          >
            Watch Replay
          </Button>
        </>
      )}
    </>
  );
  return (
    <Dialog
      title={`Run of ${formatDateTime(timestamp)}`}
      onClose={onClose}
      actions={actions}
      className={styles.details}
    >
      <div className={styles.report}>
        <div className={styles.outcome}>
          <div>
            <p className={classes('chrome', styles.rounds)}>
              {formatCount(result.stats.roundsSurvived, 'round')}
            </p>
            {result.mutual && <p className={styles.mutual}>Mutual Destruction</p>}
            <p>{causeName(result)}</p>
          </div>
          <RunIdentity result={result} />
          <Seed seed={result.setup.seed} />
        </div>
        <RunStatistics stats={result.stats} />
        <RunChart rounds={result.rounds} />
      </div>
    </Dialog>
  );
}
