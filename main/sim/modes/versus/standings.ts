// Who is ahead, and so who shoots first.
import { sum } from '@shared/math';
import type { Card } from '../../model/match';
import { seatOf, seededStream } from '../../model/play';
import type { RunState } from '../../model/state';
import { shuffled } from '../../random';
import { cardOf, matchOf, optionsOf, seatIds } from './match';

export const sidesIn = ({ seats }: RunState): number[] => [...new Set(seats.map(({ team }) => team))];

export const membersOf = (state: RunState, side: number): number[] =>
  seatIds(state).filter((seat) => seatOf(state, seat).team === side);

export const sideTotal = (state: RunState, side: number, figure: (card: Card) => number): number =>
  sum(membersOf(state, side).map((seat) => figure(cardOf(state, seat))));

export const sideScore = (state: RunState, side: number): number =>
  sideTotal(state, side, ({ score }) => score);

const roundsWon = (state: RunState, side: number): number =>
  matchOf(state).rounds.filter(({ winners }) => winners.includes(side)).length;

/** Above 0 if the first side is ahead: by score, then by rounds won, and then by damage. */
const lead = (state: RunState, side: number, other: number): number =>
  sideScore(state, side) - sideScore(state, other) ||
  roundsWon(state, side) - roundsWon(state, other) ||
  sideTotal(state, side, ({ damage }) => damage) - sideTotal(state, other, ({ damage }) => damage);

/** Counts from 1. Sides that are level share a place. */
export const placeOf = (state: RunState, side: number): number =>
  1 + sidesIn(state).filter((other) => lead(state, other, side) > 0).length;

function sidesInTurn(state: RunState, round: number): number[] {
  const { order } = optionsOf(state);
  const sides = shuffled(
    seededStream(state.setup, 'sides', order === 'rotating' ? 0 : round),
    sidesIn(state),
  );
  if (order === 'trailing') return sides.sort((side, other) => lead(state, side, other));
  const first = order === 'rotating' ? (round - 1) % sides.length : 0;
  return [...sides.slice(first), ...sides.slice(0, first)];
}

/** The sides take turns, so that no team fires twice running while another waits. */
export function turnOrder(state: RunState, round: number): number[] {
  const stream = seededStream(state.setup, 'members', round);
  const queues = sidesInTurn(state, round).map((side) => shuffled(stream, membersOf(state, side)));
  return seatIds(state).flatMap((rank) => queues.flatMap((queue) => queue[rank] ?? []));
}
