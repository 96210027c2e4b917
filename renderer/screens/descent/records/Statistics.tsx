import { Art, foeName, relicName } from '@renderer/descent';
import { request } from '@renderer/game/connection';
import { formatNumber, formatPercent, Panel } from '@renderer/ui';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { t } from '@shared/messages';
import { commanderName } from '@shared/words/names';
import { Emblem } from '../../parts/Emblem';
import { useAnswer } from '../../parts/useAnswer';
import { EmptyTable } from '../../records/cells';
import records from '../../records/records.module.css';
import styles from './records.module.css';

const NAMES = { commanders: commanderName, relics: relicName, foes: foeName };
const KINDS = Object.keys(NAMES) as (keyof typeof NAMES)[];

const askFigures = () => request('descentFigures');

export function Statistics() {
  const figures = useAnswer(askFigures);
  if (!figures) return null;
  if (figures.commanders.length === 0)
    return (
      <Panel>
        <EmptyTable glyph="chart">{t('descent.records.empty')}</EmptyTable>
      </Panel>
    );
  return (
    <div className={styles.statistics}>
      {KINDS.map((kind) => (
        <Panel key={kind}>
          {/* It takes the focus, so that arrows and the gamepad can scroll it. */}
          <div role="group" aria-label={t(`descent.records.${kind}.name`)} tabIndex={0}>
            <table className={records.table}>
              <thead>
                <tr>
                  <th>{t(`descent.records.${kind}.name`)}</th>
                  <th>{t(`descent.records.${kind}.tries`)}</th>
                  <th>{t('descent.records.won')}</th>
                  <th>{t(`descent.records.${kind}.best`)}</th>
                </tr>
              </thead>
              <tbody>
                {figures[kind].map(({ id, tries, wins, best }) => (
                  <tr key={id}>
                    <td>
                      <span className={records.pictured}>
                        {kind === 'commanders' ? (
                          <Emblem id={id} among={COMMANDER_IDS} size={2.2} />
                        ) : (
                          <Art of={kind} id={id} size={2.2} />
                        )}
                        {NAMES[kind](id)}
                      </span>
                    </td>
                    <td>{formatNumber(tries)}</td>
                    <td>{formatPercent(wins / Math.max(1, tries))}</td>
                    <td>{formatNumber(best)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </Panel>
      ))}
    </div>
  );
}
