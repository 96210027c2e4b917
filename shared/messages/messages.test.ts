import { afterEach, expect, test } from 'vitest';
import { adoptWording, listOf, message, say, sayInEnglish, t } from '.';
import { nearestLanguage } from './languages';

const ENGLISH = { language: 'en', catalogue: null };

afterEach(() => adoptWording(ENGLISH, 'en'));

test('says a message, and lists with a conjunction', () => {
  expect(say(message('items.fuel.description', { amount: 1600 }))).toBe('Drive 1,600 further this round.');
  expect(listOf(['Ring', 'Cross', 'Diamond'])).toBe('Ring, Cross, and Diamond');
});

test.each([
  ['de-DE', '1.600'],
  ['ar-EG', '1,600'],
])('under %s, English text writes %s', (system, written) => {
  adoptWording(ENGLISH, system);
  expect(t('items.fuel.description', { amount: 1600 })).toContain(written);
});

test('a language has its own plurals, numbers and lists, in Latin digits on any system', () => {
  const description = '{amount, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}}';
  adoptWording({ language: 'ru', catalogue: { items: { fuel: { description } } } }, 'ar-EG');
  const written = [21, 3, 11_600].map((amount) => t('items.fuel.description', { amount }));
  expect(written).toEqual(['21 шаг', '3 шага', '11\u00a0600 шагов']);
  expect(listOf(['А', 'Б', 'В'])).toBe('А, Б и В');
  expect(listOf(['А', 'Б', 'В'], 'unit')).toBe('А, Б, В');
  expect(sayInEnglish(message('items.fuel.description', { amount: 3 }))).toBe('Drive 3 further this round.');
});

test('English stands in for a message that is missing or empty', () => {
  adoptWording({ language: 'de', catalogue: { ui: { back: 'Zurück', cancel: '' } } }, 'de-DE');
  expect([t('ui.back'), t('ui.cancel'), t('ui.on'), t('options.title')]).toEqual([
    'Zurück',
    'Cancel',
    'On',
    'Options',
  ]);
});

test.each([
  [['de-CH'], 'de'],
  [['es-419'], 'es'],
  [['pt-PT'], 'pt-BR'],
  [['zh-Hans-SG'], 'zh-CN'],
  [['zh-TW'], 'en'],
  [['fr-FR', 'ru', 'en-US'], 'ru'],
  [['en-GB', 'de'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (preferred, language) => {
  expect(nearestLanguage(preferred)).toBe(language);
});

test('a roll that weakens the shot has one sign', () => {
  expect([-0.09, 0, 0.35].map((share) => t('hud.dice.damage', { share }))).toEqual([
    '-9% damage',
    '+0% damage',
    '+35% damage',
  ]);
});
