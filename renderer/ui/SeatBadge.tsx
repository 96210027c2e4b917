import { SEAT_BADGES, seatColor, shapeOf } from '@renderer/theme/seats';
import styles from './Icon.module.css';

/** A seat's shape in its colour, at the size of the text around it. Its name should stand beside it. */
export function SeatBadge({ color, badge }: { color: number; badge: number }) {
  return (
    <svg className={styles.glyph} viewBox="0 0 24 24" aria-hidden>
      <path d={SEAT_BADGES[shapeOf(badge)]} fill={seatColor(color)} stroke="none" />
    </svg>
  );
}
