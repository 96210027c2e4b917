import { request } from '@renderer/game/connection';
import {
  Button,
  formatCount,
  formatDateTime,
  formatNumber,
  Glyph,
  Panel,
  Pressable,
  Screen,
  Tooltip,
} from '@renderer/ui';
import type { Payload } from '@shared/ipc';
import type { HistoryPage, RunRecord } from '@shared/records';
import { useCallback, useState } from 'react';
import { goBack } from '../navigation';
import { announceExport } from '../parts/announceExport';
import { causeName, modeName } from '../parts/labels';
import { useAnswer } from '../parts/useAnswer';
import { CommanderCell, DetailsHeading, EmptyTable, RunRow } from './cells';
import styles from './records.module.css';
import { RunDetails } from './RunDetails';

type Query = Payload<'history'>;

interface SortProps {
  sort: Query['sort'];
  query: Query;
  onChange: (query: Query) => void;
}

function SortHeading({ sort, query, onChange }: SortProps) {
  const active = query.sort === sort;
  const direction = query.descending ? 'descending' : 'ascending';
  return (
    <th aria-sort={active ? direction : 'none'}>
      <Pressable onClick={() => onChange({ page: 0, sort, descending: !active || !query.descending })}>
        {sort} <Glyph name={active && !query.descending ? 'up' : 'down'} />
      </Pressable>
    </th>
  );
}

function Pager({ history, onTurn }: { history: HistoryPage; onTurn: (page: number) => void }) {
  const { page, pageCount, total } = history;
  const last = pageCount - 1;
  const turner = (label: string, glyph: 'first' | 'left' | 'right' | 'last', to: number) => (
    <Button
      size="small"
      glyph={glyph}
      aria-label={label}
      disabled={to === page || to < 0 || to > last}
      onClick={() => onTurn(to)}
    />
  );
  return (
    <nav aria-label="Pages" className={styles.pager}>
      <span className="caption">{formatCount(total, 'run')}</span>
      {turner('First page', 'first', 0)}
      {turner('Previous page', 'left', page - 1)}
      <span aria-live="polite">
        Page {formatNumber(page + 1)} of {formatNumber(pageCount)}
      </span>
      {turner('Next page', 'right', page + 1)}
      {turner('Last page', 'last', last)}
    </nav>
  );
}

export function HistoryScreen() {
  const [query, setQuery] = useState<Query>({ page: 0, sort: 'date', descending: true });
  const [opened, setOpened] = useState<RunRecord | null>(null);
  const history = useAnswer(useCallback(() => request('history', query), [query]));
  const filled = history !== null && history.total > 0;

  const actions = (
    <>
      <Tooltip content="Choose a replay file, or drop one on the window.">
        <Button glyph="open" onClick={() => void request('openReplay', null)}>
          Open Replay
        </Button>
      </Tooltip>
      <Button
        glyph="save"
        disabled={!filled}
        onClick={() => void request('exportHistory').then(announceExport)}
      >
        Export CSV
      </Button>
    </>
  );
  const pager = filled && <Pager history={history} onTurn={(page) => setQuery({ ...query, page })} />;
  return (
    <Screen title="History" header={pager} actions={actions} onBack={goBack} className={styles.history}>
      <Panel className={styles.sheet}>
        {history?.total === 0 && (
          <EmptyTable glyph="clock">Every run that you finish is kept here.</EmptyTable>
        )}
        {filled && (
          <table className={styles.table}>
            <thead>
              <tr>
                <SortHeading sort="date" query={query} onChange={setQuery} />
                <SortHeading sort="rounds" query={query} onChange={setQuery} />
                <SortHeading sort="damage" query={query} onChange={setQuery} />
                <th>Mode</th>
                <th>Commander</th>
                <th>Fate</th>
                <DetailsHeading />
              </tr>
            </thead>
            <tbody>
              {history.runs.map((run) => (
                <RunRow key={run.id} onOpen={() => setOpened(run)}>
                  <td>{formatDateTime(run.timestamp)}</td>
                  <td className={styles.leading}>{formatNumber(run.result.stats.roundsSurvived)}</td>
                  <td>{formatNumber(run.result.stats.totalDamageDealt)}</td>
                  <td>{modeName(run.result.setup)}</td>
                  <CommanderCell run={run} />
                  <td>{run.result.mutual ? 'Mutual Destruction' : causeName(run.result)}</td>
                </RunRow>
              ))}
            </tbody>
          </table>
        )}
      </Panel>
      {opened && <RunDetails run={opened} onClose={() => setOpened(null)} />}
    </Screen>
  );
}
