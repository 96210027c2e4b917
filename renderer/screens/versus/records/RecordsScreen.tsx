import { request } from '@renderer/game/connection';
import { Button, Screen, Tabs } from '@renderer/ui';
import { t } from '@shared/messages';
import { useCallback, useState } from 'react';
import { useAnswer } from '../../parts/useAnswer';
import { Pager } from '../../records/Pager';
import { NameRecords } from './NameRecords';
import { PastMatches } from './PastMatches';
import styles from './records.module.css';

const TABS = ['names', 'matches'] as const;

export function RecordsScreen({ onBack }: { onBack: () => void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>('names');
  const [page, setPage] = useState(0);
  const records = useAnswer(useCallback(() => request('matchRecords'), []));
  const history = useAnswer(
    useCallback(() => request('history', { kind: 'versus', page, sort: 'date', descending: true }), [page]),
  );

  const tabs = (
    <Tabs
      label={t('versusScreens.records.title')}
      options={TABS.map((value) => ({ value, label: t(`versusScreens.records.tabs.${value}`) }))}
      value={tab}
      onChange={setTab}
    />
  );
  const actions = tab === 'matches' && (
    <>
      {history && history.total > 0 && (
        <Pager
          history={history}
          total={t('versusScreens.records.total', { total: history.total })}
          onTurn={setPage}
        />
      )}
      <Button glyph="open" onClick={() => void request('openReplay', null)}>
        {t('screens.history.openReplay')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('versusScreens.records.title')}
      header={tabs}
      actions={actions}
      onBack={onBack}
      className={styles.page}
    >
      {tab === 'names'
        ? records && <NameRecords records={records} />
        : history && <PastMatches matches={history.runs} />}
    </Screen>
  );
}
