import { expect, it } from 'vitest';
import { EFFECTS, EVENT_TYPES, VIEW } from '../testing/scripts';
import { playsFor, SCORING } from './events';
import { FACE_SOUNDS } from './madness';

const faces = (roller, rerolled) => {
  const dice = ['success', 'success-tentacle', 'elder'].map((face) => ({ kind: 'black', face }));
  const [, ...settling] = playsFor({ type: 'diceRolled', roller, dice, rerolled }, {});
  return settling.map(({ sound }) => Object.keys(FACE_SOUNDS).find((face) => FACE_SOUNDS[face] === sound));
};

it('has the studio record every type of event', () => {
  expect(EVENT_TYPES.toSorted()).toEqual(Object.keys(SCORING).sort());
});

it('has something to play for each of the studio’s events', () => {
  const isSilent = ([{ event, view }]) => event && playsFor(event, { ...VIEW, ...view }).length === 0;
  expect(Object.keys(EFFECTS).filter((name) => isSilent(EFFECTS[name]))).toEqual([]);
});

it('sounds the face of each die that was thrown', () => {
  expect(faces('player', null)).toEqual(['success', 'success-tentacle', 'elder']);
  expect(faces('player', 2)).toEqual(['elder']);
});

it('sounds only the tentacles on the enemy’s dice', () => {
  expect(faces('enemy', null)).toEqual(['blank', 'tentacle', 'blank']);
});
