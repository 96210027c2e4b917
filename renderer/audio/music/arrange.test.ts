import { ACT_IDS } from '@shared/content/descent/route';
import { describe, expect, it } from 'vitest';
import { midi } from '../synth/pitch';
import { arrange, barsOf } from './arrange';
import { FILLS, GROOVES, OVERLOAD } from './grooves';
import { STEPS_PER_BAR } from './notation';
import { THEMES } from './themes';

const calm = { theme: 'ranging', pressure: 0, madness: 0 };
const barsIn = (mood, from = 0) =>
  Array.from({ length: barsOf(THEMES[mood.theme]) }, (_, bar) => arrange(mood, from + bar));
const notesIn = (mood) => barsIn(mood).flat();
const plays = (mood, name) =>
  notesIn(mood).some(({ instrument, pitch }) => instrument === 'lead' && pitch % 12 === midi(name) % 12);

describe.each(Object.entries(THEMES))('the %s theme', (id, theme) => {
  const mood = { ...calm, theme: id };

  it('has a tune that ends with its chords', () => {
    for (const { chords, tune } of theme.form.filter(({ tune }) => tune.length > 0))
      expect(Math.ceil((tune.at(-1).step + tune.at(-1).steps) / STEPS_PER_BAR)).toBe(chords.length);
  });

  it('uses the whole band', () => {
    const band = notesIn(mood).map(({ instrument }) => instrument);
    expect(band).toEqual(expect.arrayContaining(['kick', 'snare', 'bass', 'pad', 'arp', 'lead', 'keys']));
  });

  it('keeps every note within hearing, in any mood', () => {
    const pitches = [mood, { ...mood, pressure: 1, madness: 1 }].flatMap(notesIn).map(({ pitch }) => pitch);
    expect(Math.min(...pitches)).toBeGreaterThanOrEqual(midi('E1'));
    expect(Math.max(...pitches)).toBeLessThanOrEqual(midi('C7'));
  });

  it('is arranged differently the second time round', () => {
    expect(barsIn(mood, barsOf(theme))).not.toEqual(barsIn(mood));
  });
});

it('writes every rhythm as one whole bar', () => {
  const own = Object.values(THEMES).flatMap(({ grooves = {} }) => Object.values(grooves));
  const grooves = [...GROOVES, OVERLOAD, ...own].flatMap(Object.values);
  const arps = Object.values(THEMES).flatMap(({ arps }) => arps);
  expect([...grooves, ...FILLS, ...arps].filter(({ length }) => length !== STEPS_PER_BAR)).toEqual([]);
});

it('shares a tune only between an act and its road', () => {
  const tunesOf = ({ form }) => [
    ...new Set(form.filter(({ tune }) => tune.length > 0).map(({ tune }) => JSON.stringify(tune))),
  ];
  const tunes = Object.entries(THEMES).flatMap(([id, theme]) => (id.endsWith('Road') ? [] : tunesOf(theme)));
  expect(new Set(tunes).size).toBe(tunes.length);
});

it.each(ACT_IDS)('is calmer on the road through the %s than in a fight there', (act) => {
  const pace = (theme) => (notesIn({ ...calm, theme }).length / barsOf(THEMES[theme])) * THEMES[theme].bpm;
  expect(pace(`${act}Road`)).toBeLessThan(0.6 * pace(act));
});

it('grows busier at each step of pressure', () => {
  const counts = [0, 0.4, 0.8, 1].map((pressure) => notesIn({ ...calm, pressure }).length);
  for (let step = 1; step < counts.length; step++) expect(counts[step]).toBeGreaterThan(counts[step - 1]);
});

it('flattens the second and then the fifth as madness climbs', () => {
  const flats = (madness) => ['Bb4', 'Eb4'].filter((name) => plays({ ...calm, madness }, name));
  expect([0, 0.6, 1].map(flats)).toEqual([[], ['Bb4'], ['Bb4', 'Eb4']]);
});
