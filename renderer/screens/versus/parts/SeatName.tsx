import { seatColor } from '@renderer/theme/seats';
import { classes, SeatBadge } from '@renderer/ui';
import type { CSSProperties } from 'react';
import styles from './SeatName.module.css';

export interface Look {
  color: number;
  badge: number;
}

export type Named = Look & { name: string };

/** Gives a box the `--tone` of a seat. */
export const toneOf = ({ color }: Look): CSSProperties => ({ '--tone': seatColor(color) }) as CSSProperties;

/** A badge and a name, which is cut short where there is no room for it. */
export function SeatName({ seat, className }: { seat: Named; className?: string }) {
  return (
    <span className={classes(styles.seat, className)}>
      <SeatBadge color={seat.color} badge={seat.badge} />
      <bdi>{seat.name}</bdi>
    </span>
  );
}
