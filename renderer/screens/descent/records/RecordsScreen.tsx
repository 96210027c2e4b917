import { request } from '@renderer/game/connection';
import { Choice, Panel, Screen, Tabs } from '@renderer/ui';
import type { Payload } from '@shared/ipc';
import { t } from '@shared/messages';
import { useCallback, useState } from 'react';
import { goBack } from '../../parts/navigation';
import { useAnswer } from '../../parts/useAnswer';
import { EmptyTable } from '../../records/cells';
import { Pager } from '../../records/Pager';
import records from '../../records/records.module.css';
import styles from './records.module.css';
import { Runs } from './Runs';
import { Statistics } from './Statistics';

const TABS = ['descent', 'descent-daily', 'history', 'statistics'] as const;
type Tab = (typeof TABS)[number];

/** A Descent's `rounds` are its score. */
const SORTS = ['date', 'rounds'] as const;

function Board({ board }: { board: Payload<'scores'> }) {
  const scores = useAnswer(useCallback(() => request('scores', board), [board]));
  return (
    <Panel className={records.sheet}>
      {scores?.length === 0 && <EmptyTable glyph="trophy">{t('descent.records.emptyBoard')}</EmptyTable>}
      {scores && scores.length > 0 && <Runs isBoard runs={scores.map(({ run }) => run)} />}
    </Panel>
  );
}

function History() {
  const [query, setQuery] = useState<Payload<'history'>>({
    kind: 'descent',
    page: 0,
    sort: 'date',
    descending: true,
  });
  const history = useAnswer(useCallback(() => request('history', query), [query]));
  const sorts = SORTS.map((value) => ({ value, label: t(`descent.records.sorts.${value}`) }));
  return (
    <Panel className={records.sheet}>
      {history?.total === 0 && <EmptyTable glyph="clock">{t('descent.records.empty')}</EmptyTable>}
      {history && history.total > 0 && (
        <>
          <div className={styles.tools}>
            <Choice
              label={t('descent.records.order')}
              options={sorts}
              value={query.sort}
              onChange={(sort) => setQuery({ ...query, sort, page: 0 })}
            />
            <Pager
              history={history}
              total={t('screens.history.total', { total: history.total })}
              onTurn={(page) => setQuery({ ...query, page })}
            />
          </div>
          <Runs runs={history.runs} />
        </>
      )}
    </Panel>
  );
}

export function RecordsScreen({ first }: { first: Tab }) {
  const [tab, setTab] = useState(first);
  const tabs = TABS.map((value) => ({ value, label: t(`descent.records.tabs.${value}`) }));
  return (
    <Screen
      title={t('descent.records.title')}
      header={<Tabs label={t('descent.records.button')} options={tabs} value={tab} onChange={setTab} />}
      onBack={goBack}
      className={styles.records}
    >
      {(tab === 'descent' || tab === 'descent-daily') && <Board key={tab} board={tab} />}
      {tab === 'history' && <History />}
      {tab === 'statistics' && <Statistics />}
    </Screen>
  );
}
