import { Refusal } from '@main/refusal';
import { expect, test } from 'vitest';
import { demonstrationRequests } from './demonstrations';

test('each ware is filmed once for each ruleset', async () => {
  const { demonstration } = demonstrationRequests();
  const film = await demonstration({ ware: 'basic', rules: 2 });
  expect(await demonstration({ ware: 'basic', rules: 2 })).toBe(film);
  expect(await demonstration({ ware: 'basic', rules: 1 })).not.toBe(film);
});

test('what a ruleset does not have is refused', () => {
  const { demonstration } = demonstrationRequests();
  expect(() => demonstration({ ware: 'mole', rules: 1 })).toThrow(Refusal);
  expect(() => demonstration({ ware: 'missile', rules: 99 })).toThrow(Refusal);
});
