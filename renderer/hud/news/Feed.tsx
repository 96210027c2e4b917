import { useAim } from '@renderer/game/aim';
import { seatOfTank } from '@renderer/game/match';
import { namingOf } from '@renderer/game/sides';
import { bearingOf, rangingOn } from '@renderer/game/targets';
import { classes } from '@renderer/ui';
import { say, t } from '@shared/messages';
import { useBattle } from '../useBattle';
import type { Change } from './changes';
import styles from './Feed.module.css';
import { useNews } from './news';
import type { Note } from './notes';
import { missBy } from '../words/outlook';

function Line({ tank, figure, amount, why }: Change) {
  const whose = useBattle((view) => namingOf(view, tank));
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

/** In a match it says whose it is, since nobody there is "you". */
function NoteLine({ tank, title, text, values }: Note) {
  const name = useBattle((view) => seatOfTank(view, tank)?.name);
  return (
    <li data-figure="note">
      <b>{say({ id: title })}</b>
      {name ?? say({ id: text, values })}
    </li>
  );
}

/** Stays for as long as there is an aim to correct from it. */
function Miss() {
  const target = useAim((aim) => aim.target);
  const miss = useBattle((view) => rangingOn(view, target)?.miss);
  const across = useBattle((view) => bearingOf(view, target)?.across ?? 0);
  if (typeof miss !== 'number') return null;
  return (
    <li key={miss} data-figure="miss">
      <b>{t('hud.feed.miss', missBy(miss))}</b>
      {t('hud.feed.range', { range: Math.abs(across) })}
    </li>
  );
}

interface FeedProps {
  side: 'player' | 'enemy';
  tanks: number[];
  /** It has room for fewer lines. */
  isBrief?: boolean;
}

export function Feed({ side, tanks, isBrief = tanks.length > 1 }: FeedProps) {
  const isTheirs = ({ tank }: { tank: number }): boolean => tanks.includes(tank);
  const notes = useNews((news) => news.notes).filter(isTheirs);
  const changes = useNews((news) => news.changes).filter(isTheirs);
  const lines = [
    ...notes.map((note, nth) => <NoteLine key={nth} {...note} />),
    ...changes.map((change) => <Line key={[change.tank, change.figure, change.why].join()} {...change} />),
  ];
  return (
    <ul className={styles.feed} data-side={side} data-crowd={isBrief} aria-hidden>
      {lines}
      {side === 'enemy' && <Miss />}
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
