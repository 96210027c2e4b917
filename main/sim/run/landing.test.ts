import { expect, test } from 'vitest';
import { flatMatch } from '../testing/match';

test('a kill is kept as a hit on its victim, and not as a miss of whoever is left', () => {
  const game = flatMatch([{ x: 800 }, { x: 1300 }, { x: 300 }]).kill(1);
  expect(game.battle.bodies[0].ranging).toMatchObject([{ target: 1, miss: null }]);
});
