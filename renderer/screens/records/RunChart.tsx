import { classes, formatNumber, Tooltip } from '@renderer/ui';
import { TRACK } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { RoundSummary } from '@shared/run';
import styles from './RunChart.module.css';

/** Beyond this, labels on every column would run together. */
const MOST_LABELS = 20;

const percent = (share: number): string => `${share * 100}%`;

/** Two plots over one axis of rounds: madness as a line, and damage as bars beneath it. */
export function RunChart({ rounds }: { rounds: RoundSummary[] }) {
  if (rounds.length === 0) return <p className={styles.empty}>{t('screens.chart.empty')}</p>;

  const mostDamage = Math.max(1, ...rounds.flatMap((round) => [round.damageDealt, round.damageTaken]));
  const labelEvery = Math.ceil(rounds.length / MOST_LABELS);
  const line = rounds.map(({ madness }, index) => `${index + 0.5},${TRACK.deathSlot - madness}`).join(' ');

  return (
    <div className={styles.chart}>
      <div className={classes('caption', styles.legend)} aria-hidden>
        <span className={styles.madnessKey}>{t('screens.facts.madness')}</span>
        <span>
          <span className={styles.dealtKey}>{t('screens.chart.dealt')}</span>
          <span className={styles.takenKey}>{t('screens.chart.taken')}</span>
        </span>
        <span>{t('screens.facts.round')}</span>
      </div>
      <div className={styles.plot}>
        <svg viewBox={`0 0 ${rounds.length} ${TRACK.deathSlot}`} preserveAspectRatio="none" aria-hidden>
          <polygon points={`0.5,${TRACK.deathSlot} ${line} ${rounds.length - 0.5},${TRACK.deathSlot}`} />
          <polyline points={line} />
        </svg>
        {rounds.map((round, index) => (
          <Tooltip
            key={round.round}
            title={t('screens.chart.heading', { round: round.round })}
            content={t('screens.chart.tip', { ...round })}
          >
            <div
              role="img"
              tabIndex={0}
              aria-label={t('screens.chart.column', { ...round })}
              className={classes(styles.column, index % labelEvery !== 0 && styles.unlabelled)}
            >
              <div className={styles.madness}>
                <span style={{ bottom: percent(round.madness / TRACK.deathSlot) }}>
                  <b>{formatNumber(round.madness)}</b>
                </span>
              </div>
              <div className={styles.damage}>
                <span style={{ height: percent(round.damageDealt / mostDamage) }}>
                  <b>{formatNumber(round.damageDealt)}</b>
                </span>
                <span style={{ height: percent(round.damageTaken / mostDamage) }} />
              </div>
              <b>{formatNumber(round.round)}</b>
            </div>
          </Tooltip>
        ))}
      </div>
    </div>
  );
}
