import { SEATS, type MatchSeat } from '@shared/content/versus';
import { newSeat } from '@shared/matchSetup';
import { say, t } from '@shared/messages';

const isStockName = ({ name, computer }: MatchSeat): boolean =>
  Array.from({ length: SEATS.most }, (_, index) =>
    t(computer ? 'match.computerName' : 'match.personName', { number: index + 1 }),
  ).includes(name);

/** A colour or a badge that is taken is swapped with its owner, and a stock name follows who is playing. */
export function changedIn(
  seats: readonly MatchSeat[],
  seat: number,
  changes: Partial<MatchSeat>,
): MatchSeat[] {
  const before = seats[seat];
  if (!before) return [...seats];
  const after = { ...before, ...changes };
  if (Boolean(after.computer) !== Boolean(before.computer) && isStockName(before))
    after.name = newSeat(seats.toSpliced(seat, 1), after.computer, say).name;
  return seats.map((other, index) =>
    index === seat
      ? after
      : {
          ...other,
          color: other.color === after.color ? before.color : other.color,
          badge: other.badge === after.badge ? before.badge : other.badge,
        },
  );
}
