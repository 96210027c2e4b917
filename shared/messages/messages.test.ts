import { afterEach, expect, test } from 'vitest';
import { adoptLocale, listOf, message, say, t } from '.';

afterEach(() => adoptLocale('en'));

test('says a message, and lists with a conjunction', () => {
  expect(say(message('items.fuel.description', { amount: 1600 }))).toBe('Drive 1,600 further this round.');
  expect(listOf(['Ring', 'Cross', 'Diamond'])).toBe('Ring, Cross, and Diamond');
});

test.each([
  ['de-DE', '1.600'],
  ['ar-EG', '1,600'],
])('under %s, English text writes %s', (system, written) => {
  adoptLocale(system);
  expect(t('items.fuel.description', { amount: 1600 })).toContain(written);
});
