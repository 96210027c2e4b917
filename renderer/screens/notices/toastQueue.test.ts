import { expect, it } from 'vitest';
import { shownOf } from './toastQueue';

it('shows one achievement at a time, and keeps no refusal waiting behind the others', () => {
  const toasts = ['achievement', 'achievement', 'achievement', 'refusal'].map((tone, id) => ({ id, tone }));
  expect(shownOf(toasts).map(({ id }) => id)).toEqual([0, 3]);
});
