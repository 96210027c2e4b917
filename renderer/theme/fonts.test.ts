// Reads fonts.css as the browser would, so that no language leans on whatever fonts a system happens to have.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/messages/languages';
import { messagesIn, partsOf, readCatalogue } from '@shared/messages/testing/catalogues';
import { create } from 'fontkitten';
import { expect, test } from 'vitest';

const sheet = readFileSync('renderer/theme/fonts.css', 'utf8');
const { resolve } = createRequire(import.meta.url);

const faces = sheet.match(/@font-face \{[^}]+\}/g).map((rule) => {
  const ranges = [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, from, to = from]) =>
    [from, to].map((hex) => parseInt(hex, 16)),
  );
  const isInRange = (code) => ranges.length === 0 || ranges.some(([from, to]) => code >= from && code <= to);
  const font = create(readFileSync(resolve(/url\('(.+)'\)/.exec(rule)[1])));
  return {
    family: /font-family: '?([^';]+)/.exec(rule)[1],
    draws: (code) => isInRange(code) && font.hasGlyphForCodePoint(code),
  };
});

const stacks = [...sheet.matchAll(/--font-\w+:([^;]+);/g)].map(([, stack]) => stack.trim());

function lacking(stack, characters) {
  const families = stack.split(',').map((family) => family.trim().replaceAll("'", ''));
  const usable = faces.filter(({ family }) => families.includes(family));
  return characters.filter((character) => !usable.some(({ draws }) => draws(character.codePointAt(0))));
}

test.each(LANGUAGES)('every typeface has every character of %s, in capitals too', (language) => {
  const written = messagesIn(readCatalogue(language))
    .flatMap(([, message]) => partsOf(message))
    .flatMap(({ type, value }) => (type === TYPE.literal ? value : []));
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2025, month).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
  );
  const text = [LANGUAGE_NAMES[language], ...written, ...months].join('').replace(/\s/g, '');
  const characters = [...new Set(text + text.toUpperCase())];
  expect(stacks).not.toEqual([]);
  for (const stack of stacks) expect(lacking(stack, characters), stack).toEqual([]);
});

test('a character that no font has is noticed', () => {
  expect(lacking(stacks[0], ['A', 'Ж', '月', 'ก'])).toEqual(['ก']);
});
