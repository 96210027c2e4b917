import { seatColor } from '@renderer/theme/seats';
import { formatNumber, SeatBadge } from '@renderer/ui';
import { listOf, t } from '@shared/messages';
import type { Named } from '../parts/SeatName';
import styles from './MatchChart.module.css';

/** A seat, and its score after each round. */
export type Course = Named & { scores: readonly number[] };

/** Beyond this, labels on every round would run together. */
const MOST_LABELS = 10;

const describe = ({ name, scores }: Course): string =>
  t('versusScreens.end.course', { name, scores: listOf(scores.map(formatNumber), 'unit') });

/** Everyone's points, round by round. Each line ends in its seat's badge. */
export function MatchChart({ courses }: { courses: readonly Course[] }) {
  const all = courses.flatMap(({ scores }) => scores);
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const rounds = Math.max(1, ...courses.map(({ scores }) => scores.length));
  const across = (round: number) => (round / rounds) * 100;
  const down = (score: number) => ((most - score) / (most - least)) * 100;
  const finals = courses.map(({ scores }) => scores.at(-1) ?? 0);
  // Badges that would cover each other stand in a row.
  const crowdBefore = (seat: number) =>
    finals.filter((score, other) => other < seat && Math.abs(down(score) - down(finals[seat] ?? 0)) < 12)
      .length;
  const labelled = Array.from({ length: rounds }, (_, index) => index + 1).filter(
    (round) => (rounds - round) % Math.ceil(rounds / MOST_LABELS) === 0,
  );

  return (
    <div role="img" aria-label={courses.map(describe).join(' ')} className={styles.chart}>
      {[most, 0].map((score) => (
        <span key={score} className={styles.score} style={{ top: `${down(score)}%` }}>
          {formatNumber(score)}
        </span>
      ))}
      {labelled.map((round) => (
        <span key={round} className={styles.round} style={{ left: `${across(round)}%` }}>
          {formatNumber(round)}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.lines}>
        <path d={`M0 ${down(0)}H100${labelled.map((round) => `M${across(round)} 0V100`).join('')}`} />
        {courses.map(({ color, scores }, seat) => (
          <polyline
            key={seat}
            stroke={seatColor(color)}
            points={[0, ...scores].map((score, round) => `${across(round)},${down(score)}`).join(' ')}
          />
        ))}
      </svg>
      {courses.map(({ color, badge }, seat) => (
        <span
          key={seat}
          className={styles.finish}
          style={{
            top: `${down(finals[seat] ?? 0)}%`,
            marginLeft: `${Math.min(3, crowdBefore(seat)) * 1.3}rem`,
          }}
        >
          <SeatBadge color={color} badge={badge} />
        </span>
      ))}
    </div>
  );
}
