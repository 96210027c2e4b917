import { ITEMS } from '@shared/content/items';
import { expect } from 'vitest';

/** `choice` must score more than each rival, or the same for less money. */
export function expectBest(choice, rivals, score, priceOf = () => 0) {
  const own = score(choice);
  const unbeaten = rivals
    .filter((rival) => rival !== choice)
    .map((rival) => ({ rival, score: score(rival) }))
    .filter(({ rival, score }) => !(own > score || (own === score && priceOf(choice) < priceOf(rival))));
  expect(unbeaten, `${choice} scores ${own}`).toEqual([]);
}

/** The going rates: a point of hull costs what a Shield charges for one, and a slot of madness what a Sedative does. */
const DOLLARS_PER_POINT = ITEMS.shield.price / ITEMS.shield.amount;
export const SLOT = ITEMS.sedative.price / ITEMS.sedative.amount / DOLLARS_PER_POINT;

/** `gain` is in points of damage dealt or spared. */
export function expectWorth(gain, dollars) {
  expect(Math.round(gain * DOLLARS_PER_POINT)).toBeGreaterThanOrEqual(Math.round(dollars));
}
