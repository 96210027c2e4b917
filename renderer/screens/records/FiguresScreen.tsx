import { request } from '@renderer/game/connection';
import { formatNumber, formatPercent, Panel, Screen } from '@renderer/ui';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { WEAPON_IDS } from '@shared/content/weapons';
import { t } from '@shared/messages';
import type { LifetimeFigures } from '@shared/records';
import { commanderName, weaponName } from '@shared/words/names';
import type { CSSProperties } from 'react';
import { Emblem } from '../parts/Emblem';
import { Figure, Figures } from '../parts/Figures';
import { goBack } from '../parts/navigation';
import { useAnswer } from '../parts/useAnswer';
import { EmptyTable } from './cells';
import styles from './FiguresScreen.module.css';
import records from './records.module.css';

const WEAPON_COLUMNS = ['weapon', 'fired', 'hitRate', 'perShot', 'damage'] as const;

const askFigures = () => request('lifetimeFigures');
const per = (amount: number, count: number): number => (count === 0 ? 0 : amount / count);

function Commanders({ commanders }: Pick<LifetimeFigures, 'commanders'>) {
  if (commanders.length === 0) return <EmptyTable glyph="tank">{t('records.noRuns')}</EmptyTable>;
  return (
    <ul className={styles.commanders}>
      {commanders.map(({ commander, runs, rounds, bestRound, damage }) => (
        <li key={commander}>
          <Emblem id={commander} among={COMMANDER_IDS} size={5} />
          <h3 className="display">{commanderName(commander)}</h3>
          <Figures>
            <Figure label={t('records.runs')}>{formatNumber(runs)}</Figure>
            <Figure label={t('records.best')} color="var(--gold)">
              {formatNumber(bestRound)}
            </Figure>
            <Figure label={t('records.average')}>{formatNumber(per(rounds, runs))}</Figure>
            <Figure label={t('records.damage')}>{formatNumber(damage)}</Figure>
          </Figures>
        </li>
      ))}
    </ul>
  );
}

function Weapons({ weapons }: Pick<LifetimeFigures, 'weapons'>) {
  if (weapons.length === 0) return <EmptyTable glyph="target">{t('records.noShots')}</EmptyTable>;
  const mostDamage = Math.max(...weapons.map(({ damage }) => damage));
  return (
    // It takes the focus, so that arrows and the gamepad can scroll it.
    <div role="group" aria-label={t('records.weapons')} tabIndex={0} className={styles.weapons}>
      <table className={records.table}>
        <thead>
          <tr>
            {WEAPON_COLUMNS.map((column) => (
              <th key={column}>{t(`records.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weapons.map(({ weapon, fired, hits, damage }) => (
            <tr key={weapon}>
              <td>
                <span className={records.pictured}>
                  <Emblem id={weapon} among={WEAPON_IDS} size={2.2} />
                  {weaponName(weapon)}
                </span>
              </td>
              <td>{formatNumber(fired)}</td>
              <td>{formatPercent(per(hits, fired))}</td>
              <td>{formatNumber(per(damage, fired))}</td>
              <td className={styles.bar} style={{ '--share': per(damage, mostDamage) } as CSSProperties}>
                {formatNumber(damage)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function FiguresScreen() {
  const figures = useAnswer(askFigures);
  return (
    <Screen title={t('records.figures')} onBack={goBack} className={styles.figures}>
      <Panel title={t('records.byCommander')} aria-label={t('records.byCommander')}>
        {figures && <Commanders commanders={figures.commanders} />}
      </Panel>
      <Panel title={t('records.byWeapon')} aria-label={t('records.byWeapon')}>
        {figures && <Weapons weapons={figures.weapons} />}
      </Panel>
    </Screen>
  );
}
