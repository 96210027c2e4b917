import type { SeatView } from '@shared/matchView';

/** Best first, with the seats of a side together. */
export const ranked = (seats: readonly SeatView[]): SeatView[] =>
  seats.toSorted((a, b) => a.place - b.place || a.side - b.side || b.score - a.score);
