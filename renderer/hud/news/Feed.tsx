import { classes, formatNumber } from '@renderer/ui';
import { useShallow } from 'zustand/react/shallow';
import styles from './Feed.module.css';
import type { Change } from './narration';
import { useNews } from './news';

const LINES = 4;

export function Feed({ side }: { side: Change['side'] }) {
  const changes = useNews(
    useShallow((news) => news.changes.filter((change) => change.side === side).slice(-LINES)),
  );
  return (
    <ul className={styles.feed} data-side={side} aria-hidden>
      {changes.map(({ figure, amount, why }) => (
        <li
          key={figure + why}
          data-figure={figure}
          data-welcome={figure === 'madness' ? amount < 0 : amount > 0}
        >
          <b>
            {amount < 0 ? '−' : '+'}
            {formatNumber(Math.abs(amount))} {figure}
          </b>
          {why}
        </li>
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
      aria-label="Battle report"
      className={classes('visually-hidden', styles.log)}
    >
      {speech.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
