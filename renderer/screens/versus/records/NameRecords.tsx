import { classes, formatNumber, formatPercent, Glyph, Panel, Pressable } from '@renderer/ui';
import type { NameRecord } from '@shared/matchView';
import { t } from '@shared/messages';
import { useState } from 'react';
import { EmptyTable } from '../../records/cells';
import table from '../../records/records.module.css';
import styles from './records.module.css';

const COLUMNS = ['name', 'wins', 'matches', 'winRate', 'kills'] as const;

function HeadToHead({ record: { name, rivals } }: { record: NameRecord }) {
  return (
    <Panel title={t('versusScreens.records.headToHead')} className={styles.rivals}>
      <bdi className={styles.subject}>{name}</bdi>
      <ul tabIndex={0} aria-label={t('versusScreens.records.headToHead')} className={styles.scroller}>
        {rivals.map(({ name: rival, wins, losses }) => (
          <li key={rival}>
            <bdi>{rival}</bdi>
            <span>{t('versusScreens.records.tally', { wins, losses })}</span>
            <span className={styles.tug}>
              <span style={{ flex: wins }} />
              <span style={{ flex: losses }} />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Everyone who has finished a match, and how the chosen one stands against each rival. */
export function NameRecords({ records }: { records: readonly NameRecord[] }) {
  const [index, choose] = useState(0);
  const chosen = records[index];
  if (!chosen) {
    return (
      <Panel>
        <EmptyTable glyph="trophy">{t('versusScreens.records.empty')}</EmptyTable>
      </Panel>
    );
  }
  return (
    <>
      <Panel className={styles.sheet}>
        <div className={styles.scroller}>
          <table className={classes(table.table, table.board)}>
            <thead>
              <tr>
                {COLUMNS.map((column) => (
                  <th key={column}>{t(`versusScreens.records.columns.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {records.map(({ name, isComputer, wins, matches, kills }, row) => (
                <tr key={name} className={table.run} onClick={() => choose(row)} onFocus={() => choose(row)}>
                  <td>
                    <Pressable aria-pressed={row === index} className={styles.name}>
                      <Glyph name={isComputer ? 'chip' : 'person'} />
                      <bdi>{name}</bdi>
                      {row === index && <Glyph name="right" />}
                    </Pressable>
                  </td>
                  <td className={table.leading}>{formatNumber(wins)}</td>
                  <td>{formatNumber(matches)}</td>
                  <td>{formatPercent(wins / matches)}</td>
                  <td>{formatNumber(kills)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Panel>
      <HeadToHead record={chosen} />
    </>
  );
}
