import english from '@shared/messages/en.json';
import { expect, test } from 'vitest';
import { EVENT_IDS, EVENTS, type RoadEvent } from '.';
import { ENDING_IDS } from '../tuning';

const ALL: RoadEvent[] = Object.values(EVENTS);
const wordsIn = (text: string): number => text.split(/\s+/).length;
const eventsWith = (holds): number => ALL.filter(({ choices }) => choices.some(holds)).length;
const gains = ({ gives = [], trial }) => [...gives, ...(trial?.win ?? [])];
const isRelic = ({ kind, of }) => kind === 'draw' && ['common', 'uncommon', 'rare'].includes(of);

test('there are 24 events, and at least nine for each act', () => {
  expect(ALL).toHaveLength(24);
  for (const act of [1, 2, 3])
    expect(ALL.filter(({ acts }) => acts.includes(act)).length).toBeGreaterThanOrEqual(9);
});

test('half or more are settled by dice, and every symbol is called for', () => {
  expect(eventsWith(({ trial }) => trial)).toBeGreaterThanOrEqual(12);
  for (const symbol of ['successes', 'elders', 'tentacles'])
    expect(eventsWith(({ trial }) => trial?.symbol === symbol)).toBeGreaterThanOrEqual(3);
});

test('some read the state, about half hold a relic, and a few are an ambush', () => {
  const readsState = ({ madness, gives }) => madness || gives?.some(({ kind }) => kind === 'forfeit');
  expect(eventsWith(readsState)).toBeGreaterThanOrEqual(5);
  expect(eventsWith((choice) => gains(choice).some(isRelic))).toSatisfy(
    (count) => count >= 10 && count <= 16,
  );
  expect(eventsWith((choice) => gains(choice).some(({ kind }) => kind === 'ambush'))).toSatisfy(
    (count) => count >= 3 && count <= 6,
  );
});

test('the catalogue has no event that the road lacks', () => {
  expect(Object.keys(english.events).sort()).toEqual([...EVENT_IDS].sort());
});

test.each(EVENT_IDS)('%s has two or three choices, all of its words, and no more', (id) => {
  const { choices }: RoadEvent = EVENTS[id];
  const { title, text, ...said } = english.events[id];
  const line = expect.stringMatching(/\S/);
  expect([2, 3]).toContain(new Set(choices.map((choice) => choice.id)).size);
  expect(title).toEqual(line);
  expect(wordsIn(text)).toBeLessThan(60);
  expect(Object.entries(said)).toEqual(
    choices.map((choice) => [
      choice.id,
      choice.trial ? { label: line, won: line, lost: line } : { label: line, done: line },
    ]),
  );
  for (const { label, ...outcomes } of Object.values(said)) {
    expect(wordsIn(label)).toBeLessThanOrEqual(10);
    for (const outcome of Object.values(outcomes)) expect(wordsIn(outcome)).toBeLessThanOrEqual(30);
  }
});

test.each(ENDING_IDS)('the ending %s has a title and three paragraphs', (id) => {
  expect(english.endings[id].title).toMatch(/\S/);
  expect(english.endings[id].text.split('\n\n')).toHaveLength(3);
});
