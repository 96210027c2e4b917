import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch, diff } from './patch';

// Few keys and small values, so that two values often have parts in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'a', true),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', '1', 'a'), tie('value'), { noNullPrototype: true }),
  ),
}));

it('turns any plain value into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const kept = structuredClone(before);
      const patch = diff(before, after);
      expect(patch === undefined ? before : applyPatch(before, patch)).toEqual(after);
      expect(before).toEqual(kept);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('has nothing to say of equal values', () => {
  expect(diff({ list: [1, { a: null }] }, { list: [1, { a: null }] })).toBeUndefined();
});

it('carries only what changed, and keeps the identity of the rest', () => {
  const before = { ground: [1, 2, 3], tank: { x: 1, y: 2 }, gone: 1 };
  const patch = diff(before, { ground: [1, 2, 3], tank: { x: 5, y: 2 } });
  expect(patch).toEqual({ tank: { x: [5] }, gone: null });
  expect(applyPatch(before, patch).ground).toBe(before.ground);
});
