import { request } from '@renderer/game/connection';
import { Button, formatDateTime, formatNumber, Glyph, Panel, Pressable, Screen, Tooltip } from '@renderer/ui';
import type { Payload } from '@shared/ipc';
import { t } from '@shared/messages';
import type { RunRecord } from '@shared/records';
import { causeName, modeName } from '@shared/words/names';
import { useCallback, useState } from 'react';
import { announceExport } from '../parts/announceExport';
import { goBack, openPage } from '../parts/navigation';
import { useAnswer } from '../parts/useAnswer';
import { CommanderCell, DetailsHeading, EmptyTable, RunRow } from './cells';
import { Pager } from './Pager';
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
        {t(`screens.history.sort.${sort}`)} <Glyph name={active && !query.descending ? 'up' : 'down'} />
      </Pressable>
    </th>
  );
}

export function HistoryScreen() {
  const [query, setQuery] = useState<Query>({ page: 0, sort: 'date', descending: true });
  const [opened, setOpened] = useState<RunRecord | null>(null);
  const history = useAnswer(useCallback(() => request('history', query), [query]));
  const filled = history !== null && history.total > 0;

  const actions = (
    <>
      <Button glyph="down" onClick={() => openPage({ name: 'descentRecords', tab: 'history' })}>
        {t('descent.records.descents')}
      </Button>
      <Button glyph="chart" onClick={() => openPage({ name: 'figures' })}>
        {t('records.figures')}
      </Button>
      <Tooltip content={t('screens.history.openReplayTip')}>
        <Button glyph="open" onClick={() => void request('openReplay', null)}>
          {t('screens.history.openReplay')}
        </Button>
      </Tooltip>
      <Button
        glyph="save"
        disabled={!filled}
        onClick={() => void request('exportHistory').then(announceExport)}
      >
        {t('screens.history.export')}
      </Button>
    </>
  );
  const pager = filled && (
    <Pager
      history={history}
      total={t('screens.history.total', { total: history.total })}
      onTurn={(page) => setQuery({ ...query, page })}
    />
  );
  return (
    <Screen
      title={t('screens.history.title')}
      header={pager}
      actions={actions}
      onBack={goBack}
      className={styles.history}
    >
      <Panel className={styles.sheet}>
        {history?.total === 0 && <EmptyTable glyph="clock">{t('screens.history.empty')}</EmptyTable>}
        {filled && (
          <table className={styles.table}>
            <thead>
              <tr>
                <SortHeading sort="date" query={query} onChange={setQuery} />
                <SortHeading sort="rounds" query={query} onChange={setQuery} />
                <SortHeading sort="damage" query={query} onChange={setQuery} />
                <th>{t('screens.history.mode')}</th>
                <th>{t('screens.facts.commander')}</th>
                <th>{t('screens.history.fate')}</th>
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
                  <td>{run.result.mutual ? t('screens.report.mutual') : causeName(run.result.cause)}</td>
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
