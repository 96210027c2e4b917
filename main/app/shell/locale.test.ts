import { expect, it } from 'vitest';
import { usableLocale } from './locale';

it.each([
  ['de-CH', 'de-CH'],
  ['fr_CA.UTF-8', 'fr-CA'],
  ['en-GB@posix', 'en-GB'],
  ['C', 'en-US'],
  ['', 'en-US'],
])('takes %j for %s', (system, usable) => {
  expect(usableLocale(system)).toBe(usable);
});
