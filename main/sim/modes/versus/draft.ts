// Picking weapons in turn from a shared spread.
import { DRAFT } from '@shared/content/versus';
import type { WeaponId } from '@shared/content/weapons';
import type { Stop } from '../../model/mode';
import { seededStream, type Ruled } from '../../model/play';
import type { RunState } from '../../model/state';
import { shuffled } from '../../random';
import { weaponsToDeal } from './armoury';
import { matchOf, optionsOf } from './match';
import { turnOrder } from './standings';

export const cardOption = (index: number): string => `card-${index}`;

/** No weapon is laid out twice until all have been once. */
export function laySpread({ rules, state }: Ruled, round: number): void {
  const stream = seededStream(state.setup, 'spread', round);
  const pool = weaponsToDeal(rules, optionsOf(state));
  const size = DRAFT.picks * state.seats.length + DRAFT.spare;
  const weapons: WeaponId[] = [];
  while (weapons.length < size) weapons.push(...shuffled(stream, pool).slice(0, size - weapons.length));
  weapons.sort((a, b) => pool.indexOf(a) - pool.indexOf(b));
  matchOf(state).spread = weapons.map((weapon) => ({ weapon, takenBy: null }));
}

export function notePick(state: RunState, option: string): void {
  const card = matchOf(state).spread.find((_, index) => cardOption(index) === option);
  if (card) card.takenBy = state.focus;
}

/** The order turns back at each end, so that the first pick is paid for with the last. Null once all is picked. */
export function nextPick(state: RunState, round: number): Stop | null {
  const { spread } = matchOf(state);
  const taken = spread.filter(({ takenBy }) => takenBy !== null).length;
  const order = turnOrder(state, round);
  const seat = [...order, ...order.toReversed()][taken % (2 * order.length)];
  if (seat === undefined || taken >= DRAFT.picks * order.length) return null;
  const options = spread.flatMap(({ weapon, takenBy }, index) =>
    takenBy === null ? [{ id: cardOption(index), price: 0, stock: { [weapon]: 1 }, effects: [] }] : [],
  );
  return { kind: 'choice', round, seat, topic: 'draft', options };
}
