// Holds every translation to the English, and the English to the code.
import { readdirSync, readFileSync } from 'node:fs';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from './languages';
import { messagesIn, partsOf, readCatalogue } from './testing/catalogues';

const english = new Map(messagesIn(readCatalogue('en')));

/** A number may be shown plainly in one language and govern a plural in another. */
function argumentsOf(message) {
  const named = partsOf(message).flatMap(({ type, value, options }) => {
    if (type === TYPE.literal || type === TYPE.pound) return [];
    if (type === TYPE.select) return Object.keys(options).map((option) => `${value}: ${option}`);
    return `${value} (${TYPE[type === TYPE.plural ? TYPE.number : type]})`;
  });
  return [...new Set(named)].sort().join(', ');
}

/** The forms that the game's numbers can take. Spanish has another for whole millions, where `other` serves. */
function formsOf(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  return [...new Set([...Array(200).keys(), 1.5].map((count) => rules.select(count)))];
}

test('every catalogue is listed as a language', () => {
  const files = readdirSync('shared/messages').filter((file) => file.endsWith('.json'));
  expect(files.sort()).toEqual(LANGUAGES.map((language) => `${language}.json`).sort());
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const messages = new Map(messagesIn(readCatalogue(language)));

  test('has every plural form', () => {
    const forms = { cardinal: formsOf(language, 'cardinal'), ordinal: formsOf(language, 'ordinal') };
    const lacking = [...messages].flatMap(([id, message]) =>
      partsOf(message)
        .filter(({ type }) => type === TYPE.plural)
        .flatMap(({ options, pluralType }) => forms[pluralType].filter((form) => !(form in options)))
        .map((form) => `${id}: ${form}`),
    );
    expect(lacking).toEqual([]);
  });

  test('has every message', () => {
    expect([...english.keys()].filter((id) => !messages.get(id))).toEqual([]);
  });

  test('has no message that English lacks', () => {
    expect([...messages.keys()].filter((id) => !english.has(id))).toEqual([]);
  });

  test('takes the arguments that English does', () => {
    const differing = [...messages].flatMap(([id, message]) => {
      const [given, wanted] = [message, english.get(id) ?? message].map(argumentsOf);
      return given === wanted ? [] : `${id} takes {${given}}, not {${wanted}}`;
    });
    expect(differing).toEqual([]);
  });
});

test('every message is asked for by the code', () => {
  const code = ['main', 'renderer', 'shared']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`))
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\.d\.json\.|[\\/]testing[\\/]/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const quoted = new Set(code.match(/(?<=['`])[\w.+ -]+(?=['`])/g));
  const words = new Set(code.match(/[\w-]+/g));
  // An id may be built, as `weapons.${id}.name` is. Then each piece that is filled in must be named somewhere too.
  const templates = code.match(/(?<=`)(\w+\.[\w.-]*\$\{[^`]*|\$\{\w+\}\.[\w.]+)(?=`)/g);
  const patterns = [...new Set([...templates, 'events.${path}'])].map((template) => {
    const fixed = template.split(/\$\{[^}]*\}/).map((text) => text.replace(/\W/g, '\\$&'));
    return new RegExp(`^${fixed.join('(.+)')}$`);
  });
  const isNamed = (piece) => quoted.has(piece) || piece.split('.').every((word) => words.has(word));
  const isBuilt = (id) => patterns.some((pattern) => pattern.exec(id)?.slice(1).every(isNamed));
  // The keyboard names its keys.
  const isUsed = (id) => quoted.has(id) || isBuilt(id) || id.startsWith('keys.');
  expect([...english.keys()].filter((id) => !isUsed(id))).toEqual([]);
  expect(['ui.forward', 'weapons.pea-shooter.name'].filter(isUsed), 'made-up ids').toEqual([]);
});
