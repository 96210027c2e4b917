import { SEAT_BADGES, shapeOf } from '@renderer/theme/seats';
import { toneOf, type Named } from '../parts/SeatName';
import styles from './TurnPlate.module.css';

/** Whose screen this is, to be read from across a room. `said` is what a screen reader announces. */
export function TurnPlate({ seat, said }: { seat: Named; said?: string }) {
  return (
    <span role="status" aria-label={said} className={styles.plate} style={toneOf(seat)}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={SEAT_BADGES[shapeOf(seat.badge)]} />
      </svg>
      <bdi>{seat.name}</bdi>
    </span>
  );
}

/** Edges the whole frame in the seat's colour. */
export const TurnFrame = ({ seat }: { seat: Named }) => (
  <span className={styles.frame} style={toneOf(seat)} />
);
