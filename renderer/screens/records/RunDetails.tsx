import { request } from '@renderer/game/connection';
import { Button, classes, Dialog, formatDateTime } from '@renderer/ui';
import { t } from '@shared/messages';
import type { RunRecord } from '@shared/records';
import { causeName } from '@shared/words/names';
import { announceExport } from '../parts/announceExport';
import { CopyResult } from '../parts/CopyResult';
import { Seed } from '../parts/Seed';
import styles from './records.module.css';
import { RunChart } from './RunChart';
import { RunIdentity, RunStatistics } from './RunReport';

export function RunDetails({ run, onClose }: { run: RunRecord; onClose: () => void }) {
  const { id: runId, name, result, timestamp, hasReplay } = run;
  const actions = (
    <>
      <Button autoFocus={!hasReplay} onClick={onClose}>
        {t('screens.report.close')}
      </Button>
      <CopyResult runId={runId} setup={result.setup} />
      {hasReplay && (
        <>
          <Button glyph="save" onClick={() => void request('exportReplay', { runId }).then(announceExport)}>
            {t('screens.report.exportReplay')}
          </Button>
          <Button
            variant="primary"
            glyph="play"
            autoFocus
            onClick={() => void request('watchReplay', { runId })}
          >
            {t('screens.report.watchReplay')}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Dialog
      title={t('screens.report.title', { date: formatDateTime(timestamp) })}
      onClose={onClose}
      actions={actions}
      className={styles.details}
    >
      <div className={styles.report}>
        <div className={styles.outcome}>
          <div>
            {name && <bdi className={styles.signature}>{name}</bdi>}
            <p className={classes('chrome', styles.rounds)}>
              {t('figures.rounds', { rounds: result.stats.roundsSurvived })}
            </p>
            {result.mutual && <p className={styles.mutual}>{t('screens.report.mutual')}</p>}
            <p>{causeName(result.cause)}</p>
          </div>
          <RunIdentity result={result} />
          <Seed setup={result.setup} />
        </div>
        <RunStatistics stats={result.stats} />
        <RunChart rounds={result.rounds} />
      </div>
    </Dialog>
  );
}
