import { expect, test } from 'vitest';
import { roundRules, TIER_IDS } from '../content/rounds';
import { enemyName } from './callsigns';

const rounds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

test('a standard run meets fourteen enemies before any comes back', () => {
  const names = rounds(14).map((number) => enemyName({ number, tier: roundRules(number).tier }));
  expect(new Set(names).size).toBe(14);
});

test.each(TIER_IDS)('no %s enemy is met two rounds running', (tier) => {
  for (const number of rounds(20))
    expect(enemyName({ number, tier })).not.toBe(enemyName({ number: number + 1, tier }));
});
