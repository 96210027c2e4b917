import { FIELD_WIDTH } from '@shared/content/field';
import { expect, test } from 'vitest';
import { DirtyStrips } from './dirtyStrips';

test('marks that touch are repainted as one span, once, and only within the field', () => {
  const dirty = new DirtyStrips();
  dirty.mark(-80, 30);
  dirty.mark(60, 110);
  dirty.mark(FIELD_WIDTH - 1, FIELD_WIDTH + 80);
  expect(dirty.take()).toEqual([
    { left: 0, right: 150 },
    { left: FIELD_WIDTH - 50, right: FIELD_WIDTH },
  ]);
  expect(dirty.take()).toEqual([]);
});

test('on a budget, a strip that is dirtied every frame does not starve the others', () => {
  const dirty = new DirtyStrips();
  const lefts = Array.from({ length: 4 }, () => {
    dirty.mark(0, FIELD_WIDTH);
    return dirty.take(FIELD_WIDTH / 4).map(({ left }) => left);
  });
  expect(lefts).toEqual([[0], [400], [800], [1200]]);
});
