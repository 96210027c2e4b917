import { defaultMatch } from '@shared/matchSetup';
import { say } from '@shared/messages';
import { expect, it } from 'vitest';
import { changedIn } from './seating';

const { seats } = defaultMatch(say);

it('swaps a colour that is taken, and leaves the badges alone', () => {
  expect(changedIn(seats, 0, { color: 1 })).toMatchObject([
    { color: 1, badge: 0 },
    { color: 0, badge: 1 },
  ]);
});

it('renames a seat that turns computer, unless someone named it', () => {
  expect(changedIn(seats, 1, { computer: 'expert' })[1].name).toBe('Computer 1');
  const named = changedIn(seats, 1, { name: 'Moth' });
  expect(changedIn(named, 1, { computer: 'expert' })[1].name).toBe('Moth');
});
