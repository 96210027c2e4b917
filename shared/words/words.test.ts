import { spreadChance } from '@main/sim/cracks/growth';
import { afterEach, describe, expect, test } from 'vitest';
import { ARTICLES } from '../codex';
import { LEVELS, roundTable } from '../codex/tables';
import { ACHIEVEMENT_IDS } from '../content/achievements';
import { EFFECTS, POWER_IDS } from '../content/powers';
import { adoptWording } from '../messages';
import { endCauseSchema } from '../run';
import { achievementFeat, achievementRewards } from './achievements';
import { causeName, commanderName, modeName, powerName, tierName, titleName, weaponName } from './names';
import { powerEffect } from './powers';

const adoptLocale = (locale) => adoptWording({ language: 'en', catalogue: null }, locale);

afterEach(() => adoptLocale('en'));

test.each(endCauseSchema.options)('a run that ends by %s has a fate with a name', (cause) => {
  expect(causeName(cause)).not.toBe(causeName('from a later build'));
});

describe('a power', () => {
  test.each(POWER_IDS)('%s is told without signs, and differently at each level', (id) => {
    const levels = LEVELS.map((level) => powerEffect(id, level));
    expect(new Set(levels).size).toBe(LEVELS.length);
    for (const words of levels) expect(words).not.toMatch(/[+−×]|points/);
  });

  test.each([
    ['steady-nerve', 1, 'Start each round with at least 3 rerolls'],
    ['dark-pact', 1, '1 elder sign a roll is a success'],
    ['dark-pact', 2, '1 elder sign a roll and 1 tentacle a round are successes'],
    ['dark-pact', 4, '3 elder signs a roll and 3 tentacles a round are successes'],
    ['long-sight', 1, 'The arc is 0.2 seconds longer'],
    ['long-sight', 4, 'The arc is 0.8 seconds longer; a roll with no tentacle adds 60% damage'],
  ])('%s %i reads “%s”', (id, level, words) => expect(powerEffect(id, level)).toBe(words));

  test.each(LEVELS)('Slow Cracks %i slows growth by as much as it says', (level) => {
    const slowing = 1 - spreadChance(0.5, EFFECTS.spreadOffset(level), true) / spreadChance(0.5, 0, true);
    expect(powerEffect('slow-cracks', level)).toBe(
      `Cracks grow ${Math.round(slowing * 100)}% slower at half pressure`,
    );
  });
});

test.each(['from-the-future', 'constructor', 'basic.name', ''])('the unknown id “%s” has a name', (id) => {
  const names = [weaponName, powerName, commanderName, tierName, titleName, causeName].map((name) =>
    name(id),
  );
  const modes = [modeName({ mode: id, challenge: null }), modeName({ mode: 'challenge', challenge: id })];
  for (const name of [...names, ...modes]) expect(name).toMatch(/^Unknown/);
});

test('a Daily is named with its twist, and never as the Challenge that it borrows', () => {
  expect(modeName({ mode: 'daily', challenge: 'gale' })).toBe('Daily: Gale');
  expect(modeName({ mode: 'daily', challenge: null })).toBe('Daily');
  expect(modeName({ mode: 'challenge', challenge: 'gale' })).toBe('Gale');
});

test('figures are written as the region writes them', () => {
  adoptLocale('de-DE');
  expect(achievementFeat('war-chest')).toBe('Earn $40.000, over all your runs.');
  expect(roundTable().rows[10]).toEqual(expect.arrayContaining(['×1,5', '$1.200']));
});

test('every text is filled in, with one system of digits, under ar-EG', () => {
  adoptLocale('ar-EG');
  const texts = [
    ...Object.values(ARTICLES)
      .flatMap(({ rules }) => rules())
      .flatMap(({ term, text }) => [term, text]),
    ...ACHIEVEMENT_IDS.flatMap((id) => [achievementFeat(id), achievementRewards(id)]),
    ...POWER_IDS.map((id) => powerEffect(id, 2)),
    ...roundTable().rows.flat(),
  ];
  // A message that cannot be formatted comes back as its dotted id.
  expect(texts.filter((text) => /[٠-٩{}]|NaN|[a-z]\.[a-z]/.test(text))).toEqual([]);
});
