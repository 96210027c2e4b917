import { TRACK } from '@shared/content/madness';
import { expect, it } from 'vitest';
import { moodOf } from './mood';

const view = (phase, { round = 1, madness = TRACK.firstSlot, pressure = 0 } = {}) => ({
  phase,
  round: { number: round },
  player: { madness },
  battle: { pressure },
});
const ended = (cause) => view({ kind: 'gameOver', result: { cause } });

it('gives each part of the game its theme', () => {
  const scenes = [
    null,
    view({ kind: 'shop' }),
    view({ kind: 'roundComplete' }),
    ended('shell'),
    ended('graduated'),
  ];
  expect(scenes.map((scene) => moodOf(scene).theme)).toEqual(['title', 'shop', 'shop', 'gameOver', 'title']);
});

it('keeps one theme through a round, and changes it for the next two', () => {
  const themeOf = (kind, round) => moodOf(view({ kind }, { round })).theme;
  expect(new Set(['opening', 'aim', 'levelUp', 'finale'].map((kind) => themeOf(kind, 4))).size).toBe(1);
  expect(new Set([4, 5, 6].map((round) => themeOf('aim', round))).size).toBe(3);
});

it('gives a Descent a theme for each act, its road, each boss and each ending', () => {
  const fight = (act, boss) => ({
    ...view({ kind: 'aim' }),
    descent: { act, fight: {} },
    battle: { pressure: 0, boss },
  });
  const scenes = [
    { ...view({ kind: 'choice' }), descent: { act: 2, fight: null } },
    fight(2),
    fight(3, { id: 'eye', stage: 'watching' }),
    { ...view({ kind: 'gameOver', result: { cause: 'won', descent: { ending: 'vigil' } } }), descent: {} },
    { ...view({ kind: 'gameOver', result: { cause: 'shell', descent: { ending: null } } }), descent: {} },
  ];
  expect(scenes.map((scene) => moodOf(scene).theme)).toEqual([
    'faultlandsRoad',
    'faultlands',
    'eye',
    'vigil',
    'gameOver',
  ]);
  const drive = ['dreaming', 'stirring', 'awake'].map(
    (stage) => moodOf(fight(3, { id: 'sleeper', stage })).pressure,
  );
  expect(drive).toEqual([0, 0.35, 0.7]);
});

it('follows the pressure and the whole madness track', () => {
  expect(moodOf(view({ kind: 'aim' }, { pressure: 0.4 }))).toMatchObject({ pressure: 0.4, madness: 0 });
  expect(moodOf(view({ kind: 'finale' }, { madness: TRACK.deathSlot })).madness).toBe(1);
});
