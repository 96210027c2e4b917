import { request } from '@renderer/game/connection';
import { Button, formatDateTime, Panel, SeatBadge } from '@renderer/ui';
import { listOf, t } from '@shared/messages';
import type { RunRecord } from '@shared/records';
import { announceExport } from '../../parts/announceExport';
import { EmptyTable } from '../../records/cells';
import table from '../../records/records.module.css';
import { presetName, sideName } from '../parts/words';
import styles from './records.module.css';

const COLUMNS = ['date', 'rules', 'winner', 'seats', 'replay'] as const;

function MatchRow({ run: { id: runId, timestamp, result, hasReplay } }: { run: RunRecord }) {
  if (!result.setup.match || !result.match) return null;
  const { seats, options } = result.setup.match;
  const winners = result.match.winners.flatMap((seat) => seats[seat] ?? []);
  return (
    <tr>
      <td>{formatDateTime(timestamp)}</td>
      <td>{presetName(options)}</td>
      <td>
        <bdi className={winners.length > 0 ? table.name : table.nameless}>
          {winners.length > 0 ? sideName(winners) : t('versusScreens.end.abandoned')}
        </bdi>
      </td>
      <td>
        <span className={styles.lineUp}>
          {seats.map(({ color, badge }) => (
            <SeatBadge key={color} color={color} badge={badge} />
          ))}
          <bdi>
            {listOf(
              seats.map(({ name }) => name),
              'unit',
            )}
          </bdi>
        </span>
      </td>
      <td>
        <span className={table.pictured}>
          <Button
            size="small"
            glyph="play"
            aria-label={t('screens.report.watchReplay')}
            disabled={!hasReplay}
            onClick={() => void request('watchReplay', { runId })}
          />
          <Button
            size="small"
            glyph="save"
            aria-label={t('screens.report.exportReplay')}
            disabled={!hasReplay}
            onClick={() => void request('exportReplay', { runId }).then(announceExport)}
          />
        </span>
      </td>
    </tr>
  );
}

export function PastMatches({ matches }: { matches: readonly RunRecord[] }) {
  return (
    <Panel className={table.sheet}>
      {matches.length === 0 ? (
        <EmptyTable glyph="clock">{t('versusScreens.records.empty')}</EmptyTable>
      ) : (
        <table className={table.table}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column}>{t(`versusScreens.records.columns.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matches.map((run) => (
              <MatchRow key={run.id} run={run} />
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
