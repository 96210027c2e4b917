import { classes, formatNumber, SeatBadge } from '@renderer/ui';
import type { SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import type { CSSProperties } from 'react';
import { Art } from '../parts/Art';
import { SeatName } from '../parts/SeatName';
import { SeatTank } from '../parts/SeatTank';
import { ranked } from '../parts/standings';
import { sideKind, sideName } from '../parts/words';
import styles from './Podium.module.css';

const STEPS = 3;
const CONFETTI = 42;

interface Side extends Pick<SeatView, 'side' | 'place' | 'sideScore'> {
  members: SeatView[];
}

function sidesIn(seats: readonly SeatView[]): Side[] {
  const inOrder = ranked(seats);
  return inOrder
    .filter(({ side }, index) => side !== inOrder[index - 1]?.side)
    .map(({ side, place, sideScore }) => ({
      side,
      place,
      sideScore,
      members: inOrder.filter((seat) => seat.side === side),
    }));
}

function Headline({ victors }: { victors: readonly Side[] }) {
  const [first, second] = victors;
  const [name, verdict] = !first
    ? [t('versusScreens.end.abandoned'), t('versusScreens.end.noWinner')]
    : second
      ? [t('versusScreens.end.tie'), t('versusScreens.end.shared')]
      : [sideName(first.members), t('versusScreens.end.wins', { winner: sideKind(first.members) })];
  return (
    <h1>
      <bdi
        className={classes('chrome', styles.champion)}
        style={{ '--letters': name.length } as CSSProperties}
      >
        {name}
      </bdi>{' '}
      <span className={classes('neon', styles.verdict)}>{verdict}</span>
    </h1>
  );
}

/** Streamers and the winners' badges, strewn by steps that never line up. */
function Confetti({ seats }: { seats: readonly SeatView[] }) {
  return (
    <div className={styles.confetti}>
      {Array.from({ length: CONFETTI }, (_, index) => {
        const seat = seats[Math.floor(index / 3) % seats.length];
        const strewn = {
          left: `${((index * 61.8) % 94) + 1}%`,
          top: `${((index * 23.7) % 44) + 16}%`,
          rotate: `${((index * 47) % 90) - 45}deg`,
          scale: 0.55 + ((index * 7) % 9) / 10,
        };
        return (
          <span key={index} style={strewn}>
            {seat && index % 3 === 0 && <SeatBadge color={seat.color} badge={seat.badge} />}
          </span>
        );
      })}
    </div>
  );
}

function Step({ side, isCrowned, facing }: { side: Side; isCrowned: boolean; facing: 1 | -1 }) {
  const { place, sideScore, members } = side;
  return (
    <li className={styles.step} data-place={place}>
      {isCrowned && <Art name="crown" className={styles.crown} />}
      <div className={styles.tanks}>
        {members.map((seat) => (
          <SeatTank key={seat.color} seat={seat} facing={facing} />
        ))}
      </div>
      <div className={classes('cut', styles.block)}>
        <span className={styles.place}>{formatNumber(place)}</span>
        <span className={styles.names}>
          {members.map((seat) => (
            <SeatName key={seat.color} seat={seat} />
          ))}
        </span>
        <span className={styles.points}>{t('versusScreens.end.points', { points: sideScore })}</span>
      </div>
    </li>
  );
}

export function Podium({ seats, winners }: { seats: readonly SeatView[]; winners: readonly number[] }) {
  const sides = sidesIn(seats);
  const victors = sides.filter(({ side }) => winners.includes(side));
  return (
    <div className={styles.podium}>
      <Art name="podium" className={styles.scenery} />
      {victors.length > 0 && <Confetti seats={victors.flatMap(({ members }) => members)} />}
      <Headline victors={victors} />
      <ol aria-label={t('versusScreens.end.podium')} className={styles.steps}>
        {sides.slice(0, STEPS).map((side, index) => (
          <Step
            key={side.side}
            side={side}
            isCrowned={victors.includes(side)}
            facing={index === STEPS - 1 ? -1 : 1}
          />
        ))}
      </ol>
      <ol aria-label={t('versusScreens.end.others')} className={styles.others}>
        {sides.slice(STEPS).flatMap(({ members }) =>
          members.map((seat) => (
            <li key={seat.color}>
              <b>{formatNumber(seat.place)}</b>
              <SeatName seat={seat} />
              <strong>{formatNumber(seat.score)}</strong>
            </li>
          )),
        )}
      </ol>
    </div>
  );
}
