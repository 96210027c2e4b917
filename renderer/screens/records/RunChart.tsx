import { classes, formatNumber, Tooltip } from '@renderer/ui';
import { TRACK } from '@shared/content/madness';
import type { RoundSummary } from '@shared/run';
import styles from './RunChart.module.css';

/** Beyond this, labels on every column would run together. */
const MOST_LABELS = 20;

const percent = (share: number): string => `${share * 100}%`;

function describe({ madness, damageDealt, damageTaken }: RoundSummary): string {
  return `Madness ${madness}, damage dealt ${formatNumber(damageDealt)}, damage taken ${formatNumber(damageTaken)}`;
}

/** Two plots over one axis of rounds: madness as a line, and damage as bars beneath it. */
export function RunChart({ rounds }: { rounds: RoundSummary[] }) {
  if (rounds.length === 0) return <p className={styles.empty}>The run ended before its first round.</p>;

  const mostDamage = Math.max(1, ...rounds.flatMap((round) => [round.damageDealt, round.damageTaken]));
  const labelEvery = Math.ceil(rounds.length / MOST_LABELS);
  const line = rounds.map(({ madness }, index) => `${index + 0.5},${TRACK.deathSlot - madness}`).join(' ');

  return (
    <div className={styles.chart}>
      <div className={classes('caption', styles.legend)} aria-hidden>
        <span className={styles.madnessKey}>Madness</span>
        <span>
          <span className={styles.dealtKey}>Dealt</span>
          <span className={styles.takenKey}>Taken</span>
        </span>
        <span>Round</span>
      </div>
      <div className={styles.plot}>
        <svg viewBox={`0 0 ${rounds.length} ${TRACK.deathSlot}`} preserveAspectRatio="none" aria-hidden>
          <polygon points={`0.5,${TRACK.deathSlot} ${line} ${rounds.length - 0.5},${TRACK.deathSlot}`} />
          <polyline points={line} />
        </svg>
        {rounds.map((round, index) => (
          <Tooltip key={round.round} title={`Round ${round.round}`} content={describe(round)}>
            <div
              role="img"
              tabIndex={0}
              aria-label={`Round ${round.round}: ${describe(round)}`}
              className={classes(styles.column, index % labelEvery !== 0 && styles.unlabelled)}
            >
              <div className={styles.madness}>
                <span style={{ bottom: percent(round.madness / TRACK.deathSlot) }}>
                  <b>{round.madness}</b>
                </span>
              </div>
              <div className={styles.damage}>
                <span style={{ height: percent(round.damageDealt / mostDamage) }}>
                  <b>{formatNumber(round.damageDealt)}</b>
                </span>
                <span style={{ height: percent(round.damageTaken / mostDamage) }} />
              </div>
              <b>{round.round}</b>
            </div>
          </Tooltip>
        ))}
      </div>
    </div>
  );
}
