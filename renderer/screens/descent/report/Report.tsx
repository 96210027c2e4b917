import { formatNumber, Panel } from '@renderer/ui';
import { COMMANDER_IDS } from '@shared/content/commanders';
import type { DescentResult } from '@shared/descentRun';
import { t } from '@shared/messages';
import type { RunResult } from '@shared/run';
import { commanderName } from '@shared/words/names';
import type { ReactNode } from 'react';
import { Emblem } from '../../parts/Emblem';
import { Figure, Figures } from '../../parts/Figures';
import { PowerList } from '../../parts/PowerList';
import { RelicList } from '../build/RelicList';
import { Mount } from '../parts/Mount';
import styles from './Report.module.css';
import { Route } from './Route';
import { termsOfRun } from './words';

interface ReportProps {
  result: RunResult;
  descent: DescentResult;
  /** Beneath the score. */
  standing?: ReactNode;
  /** A panel beneath that. */
  earned?: ReactNode;
}

/** A whole Descent on one page: its score, its route, its build, and what each relic did. */
export function Report({ result: { setup, stats, powers }, descent, standing, earned }: ReportProps) {
  return (
    <div className={styles.report}>
      <div className={styles.column}>
        <Panel className={styles.score}>
          <div className={styles.commander}>
            <Emblem id={setup.commander} among={COMMANDER_IDS} size={4.4} />
            <p>
              <strong className="display">{commanderName(setup.commander)}</strong>
              {termsOfRun(setup)}
            </p>
          </div>
          <dl>
            <dt className="caption">{t('descent.report.score')}</dt>
            <dd className="chrome">{formatNumber(descent.score)}</dd>
          </dl>
          {standing}
        </Panel>
        {earned}
      </div>
      <div className={styles.column}>
        <Panel
          title={t('descent.report.route')}
          aria-label={t('descent.report.route')}
          className={styles.route}
        >
          <Route descent={descent} />
        </Panel>
        <Panel aria-label={t('descent.build.title')} className={styles.build}>
          <ul aria-label={t('descent.build.rack')} className={styles.rack}>
            {descent.rack.map((mount, place) => (
              <li key={place}>
                <Mount {...mount} size={2.8} />
              </li>
            ))}
          </ul>
          <PowerList powers={powers} />
          <Figures columns={4}>
            <Figure label={t('descent.report.fights')}>
              {formatNumber(descent.fights.filter(({ won }) => won).length)}
            </Figure>
            <Figure label={t('records.damage')}>{formatNumber(stats.totalDamageDealt)}</Figure>
            <Figure label={t('descent.report.bestHit')}>{formatNumber(stats.biggestHit)}</Figure>
            <Figure label={t('screens.facts.madness')}>{formatNumber(descent.madness)}</Figure>
          </Figures>
        </Panel>
      </div>
      <Panel title={t('descent.build.relics')} className={styles.relics}>
        <RelicList relics={descent.relics} isBrief={descent.relics.length > 5} />
      </Panel>
    </div>
  );
}
