import { TRACK } from '@shared/content/madness';
import type { FightRecord } from '@shared/descentRun';
import { listOf, t } from '@shared/messages';
import { formatNumber } from '@renderer/ui';
import styles from './Toll.module.css';

/** The two ways to die slowly, after each fight. Each line has a scale of its own. */
export function Toll({ fights }: { fights: FightRecord[] }) {
  if (fights.length < 2) return null;
  const mostHull = Math.max(1, ...fights.map(({ hull }) => hull));
  const line = (share: (fight: FightRecord) => number): string =>
    `M${fights.map((fight, place) => `${(place * 100) / (fights.length - 1)} ${100 - share(fight) * 100}`).join('L')}`;
  const hull = line((fight) => fight.hull / mostHull);
  const madness = line((fight) => fight.madness / TRACK.deathSlot);
  const series = (figure: 'hull' | 'madness') =>
    listOf(
      fights.map((fight) => formatNumber(fight[figure])),
      'unit',
    );
  return (
    <figure className={styles.toll}>
      <figcaption className="caption">
        {t('descent.report.toll')}
        <span className={styles.hull}>{t('descent.status.hull.name')}</span>
        <span className={styles.madness}>{t('descent.status.madness.name')}</span>
      </figcaption>
      <svg
        role="img"
        aria-label={t('descent.report.series', { hull: series('hull'), madness: series('madness') })}
        viewBox="0 -4 100 104"
        preserveAspectRatio="none"
      >
        <path className={styles.beneath} d={`${hull}V100H0Z`} />
        <path className={styles.hull} d={hull} />
        <path className={styles.madness} d={madness} />
      </svg>
    </figure>
  );
}
