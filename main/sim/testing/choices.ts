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
