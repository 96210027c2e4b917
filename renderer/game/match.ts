// Who is who in a match. Outside one, every answer is undefined.
import type { SeatView } from '@shared/matchView';
import type { RunView } from '@shared/view';

export const seatOfTank = ({ match, battle }: RunView, tank: number): SeatView | undefined =>
  match?.seats[battle?.tanks[tank]?.seat ?? -1];

/** Its own tank, and not a decoy. */
export const tankOfSeat = ({ battle }: RunView, seat: number): number =>
  battle?.tanks.findIndex((tank) => tank.seat === seat && tank.vital) ?? -1;

export const actingSeat = ({ match }: RunView): SeatView | undefined => match?.seats[match.acting ?? -1];

/** The number of the seat that is deciding, if a person sits there. */
export const actingPerson = (view: RunView): number | undefined =>
  actingSeat(view)?.computer === null ? (view.match?.acting ?? undefined) : undefined;

/** The numbers of the seats in which people sit. */
export const peopleOf = (view: RunView | null): number[] =>
  view?.match?.seats.flatMap(({ computer }, seat) => (computer ? [] : [seat])) ?? [];

// Only a match can be without these.
export const hasDice = ({ setup }: RunView): boolean => setup.match?.options.dice ?? true;
export const hasCracks = ({ setup }: RunView): boolean => setup.match?.options.cracks ?? true;
export const hasHealth = ({ setup }: RunView): boolean => setup.match?.options.arms !== 'draft';
