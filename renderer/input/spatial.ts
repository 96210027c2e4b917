import { minBy } from '@shared/math';

export type Direction = 'left' | 'right' | 'up' | 'down';
export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

interface Span {
  from: number;
  to: number;
}

/** A box as seen when facing `direction`: its extent ahead, and from side to side. */
function facing({ left, right, top, bottom }: Box, direction: Direction): { ahead: Span; across: Span } {
  const horizontal = { from: left, to: right };
  const vertical = { from: top, to: bottom };
  const [ahead, across] =
    direction === 'left' || direction === 'right' ? [horizontal, vertical] : [vertical, horizontal];
  const isBackwards = direction === 'left' || direction === 'up';
  return { ahead: isBackwards ? { from: -ahead.to, to: -ahead.from } : ahead, across };
}

const middle = ({ from, to }: Span): number => (from + to) / 2;
const gap = (a: Span, b: Span): number => Math.max(0, a.from - b.to, b.from - a.to);

/** A step aside counts for more than a step ahead, and lining up settles ties. */
const SIDESTEP_COST = 2;
const MISALIGNMENT_COST = 0.05;

/** The candidate that a player would expect to reach by pressing `direction` on `origin`. */
export function nearestInDirection<T>(
  origin: Box,
  direction: Direction,
  candidates: readonly T[],
  boxOf: (candidate: T) => Box,
): T | undefined {
  const here = facing(origin, direction);
  const onward = candidates
    .map((candidate) => ({ candidate, ...facing(boxOf(candidate), direction) }))
    .filter(({ ahead }) => ahead.from >= middle(here.ahead) && middle(ahead) >= here.ahead.to);
  const isSideways = direction === 'left' || direction === 'right';
  const inRow = onward.filter(({ across }) => isSideways && gap(across, here.across) === 0);
  return minBy(
    inRow.length > 0 ? inRow : onward,
    ({ ahead, across }) =>
      gap(ahead, here.ahead) +
      SIDESTEP_COST * gap(across, here.across) +
      MISALIGNMENT_COST * Math.abs(middle(across) - middle(here.across)),
  )?.candidate;
}
