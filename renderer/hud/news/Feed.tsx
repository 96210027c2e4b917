import { whoIs } from '@renderer/game/sides';
import { classes } from '@renderer/ui';
import { say, t } from '@shared/messages';
import { useShallow } from 'zustand/react/shallow';
import { useBattle } from '../useBattle';
import type { Change } from './changes';
import styles from './Feed.module.css';
import { useNews } from './news';

/** In a crowd the plates need the room. */
const LINES = { duel: 4, crowd: 2 };

function Line({ tank, figure, amount, why }: Change) {
  const whose = useBattle((view) => whoIs(view, tank));
  const signed = t(amount < 0 ? 'stage.loss' : 'stage.gain', { amount: Math.abs(amount) });
  const reason = say({ id: why });
  const isPlain = whose.who === 'player' || whose.who === 'enemy';
  return (
    <li data-figure={figure} data-welcome={figure === 'madness' ? amount < 0 : amount > 0}>
      <b>{t(`hud.feed.${figure}`, { amount: signed })}</b>
      {isPlain ? reason : t('hud.feed.whose', { name: t('hud.tank.name', whose), why: reason })}
    </li>
  );
}

export function Feed({ side, tanks }: { side: 'player' | 'enemy'; tanks: number[] }) {
  const lines = tanks.length > 1 ? LINES.crowd : LINES.duel;
  const changes = useNews(
    useShallow((news) => news.changes.filter(({ tank }) => tanks.includes(tank)).slice(-lines)),
  );
  return (
    <ul className={styles.feed} data-side={side} aria-hidden>
      {changes.map((change) => (
        <Line key={[change.tank, change.figure, change.why].join()} {...change} />
      ))}
    </ul>
  );
}

export function LiveRegion() {
  const speech = useNews((news) => news.speech);
  return (
    <div
      role="log"
      aria-live="polite"
      aria-label={t('hud.report')}
      className={classes('visually-hidden', styles.log)}
    >
      {speech.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
