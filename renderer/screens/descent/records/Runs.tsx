import { Art } from '@renderer/descent';
import { request } from '@renderer/game/connection';
import { Button, classes, Dialog, formatDate, formatDateTime, formatNumber } from '@renderer/ui';
import { isDaily } from '@shared/content/modes';
import { t } from '@shared/messages';
import type { RunRecord } from '@shared/records';
import { causeName } from '@shared/words/names';
import { useState } from 'react';
import { announceExport } from '../../parts/announceExport';
import { CopyResult } from '../../parts/CopyResult';
import { dailyDate } from '../../parts/dailyDate';
import { Seed } from '../../parts/Seed';
import { CommanderCell, DetailsHeading, NameCell, RunRow } from '../../records/cells';
import records from '../../records/records.module.css';
import { Report } from '../report/Report';
import { outcomeOf, termsOfRun } from '../report/words';
import styles from './records.module.css';

const COLUMNS = ['name', 'score', 'outcome', 'terms', 'commander', 'date'] as const;

const RELICS_SHOWN = 6;

function Details({
  run: { id: runId, result, timestamp, hasReplay },
  onClose,
}: {
  run: RunRecord;
  onClose: () => void;
}) {
  const { descent, setup, cause } = result;
  const actions = (
    <>
      <Seed setup={setup} />
      <Button autoFocus onClick={onClose}>
        {t('screens.report.close')}
      </Button>
      <CopyResult runId={runId} setup={setup} />
      {hasReplay && (
        <>
          <Button glyph="save" onClick={() => void request('exportReplay', { runId }).then(announceExport)}>
            {t('screens.report.exportReplay')}
          </Button>
          <Button variant="primary" glyph="play" onClick={() => void request('watchReplay', { runId })}>
            {t('screens.report.watchReplay')}
          </Button>
        </>
      )}
    </>
  );
  if (!descent) return null;
  const standing = (
    <p className={styles.fate}>
      <strong>{causeName(cause)}</strong> {outcomeOf(descent)}
    </p>
  );
  return (
    <Dialog
      title={t('screens.report.title', { date: formatDateTime(timestamp) })}
      onClose={onClose}
      actions={actions}
      className={styles.details}
    >
      <Report result={result} descent={descent} standing={standing} />
    </Dialog>
  );
}

/** On a board they come best first, and are numbered. */
export function Runs({ runs, isBoard = false }: { runs: RunRecord[]; isBoard?: boolean }) {
  const [opened, setOpened] = useState<RunRecord | null>(null);
  return (
    <>
      <table className={classes(records.table, isBoard && records.board, styles.runs)}>
        <thead>
          <tr>
            {isBoard && <th>{t('screens.scores.columns.rank')}</th>}
            {COLUMNS.map((column) => (
              <th key={column}>{t(`descent.records.columns.${column}`)}</th>
            ))}
            <DetailsHeading />
          </tr>
        </thead>
        <tbody>
          {runs.map((run, above) => {
            const { setup, descent } = run.result;
            return (
              <RunRow key={run.id} onOpen={() => setOpened(run)}>
                {isBoard && <td className={records.leading}>{formatNumber(above + 1)}</td>}
                <NameCell run={run} />
                <td className={records.leading}>{formatNumber(descent?.score ?? 0)}</td>
                <td className={styles.outcome}>
                  {descent && outcomeOf(descent)}
                  <span className={styles.relics}>
                    {descent?.relics.slice(0, RELICS_SHOWN).map(({ id }, place) => (
                      <Art key={place} of="relics" id={id} size={1.9} />
                    ))}
                  </span>
                </td>
                <td>{termsOfRun(setup)}</td>
                <CommanderCell run={run} />
                <td>{isDaily(setup) ? dailyDate(setup.seed) : formatDate(run.timestamp)}</td>
              </RunRow>
            );
          })}
        </tbody>
      </table>
      {opened && <Details run={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
