import { CLOCK } from '@shared/content/cracks';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { ITEM_IDS } from '@shared/content/items';
import { expect, it } from 'vitest';
import { duel, opened, shop } from '../testing/scenes';

it('Naked Run sells items and no weapon', () => {
  const game = shop({ challenge: 'naked-run' });
  expect(game.view.phase.offers.map(({ ware }) => ware)).toEqual(ITEM_IDS);
  expect(game.refusal('buy', { ware: 'missile' })).toMatch(/not for sale/);
});

it('Real Time runs the clock while the player rolls and aims, but not at a prompt', () => {
  const game = opened({ challenge: 'real-time', madness: 4 });
  const cells = game.battle.crackCells.length;
  game
    .tick(10 * TICKS_PER_SECOND)
    .roll('tentacle')
    .tick(10 * TICKS_PER_SECOND);
  expect(game.view.battle.pressure).toBeCloseTo(20_000 / CLOCK.roundMs);
  expect(game.battle.crackCells.length).toBeGreaterThan(cells);
  expect(game.miss().tick(TICKS_PER_SECOND).battle.clockMs).toBeCloseTo(20_000);
  expect(game.phase).toBe('levelUp');
});

it('Glass Cannon doubles the damage of both tanks', () => {
  const blows = (challenge) => {
    const game = duel({ challenge }).hit().enemyHits();
    return [game.damageTo(game.enemy, 'shell'), game.damageTo(game.tank, 'shell')];
  };
  const [plain, doubled] = [blows(null), blows('glass-cannon')];
  for (const side of [0, 1]) expect(Math.abs(doubled[side] - 2 * plain[side])).toBeLessThanOrEqual(1);
  expect(Math.min(...plain)).toBeGreaterThan(1);
});

it('Fault Line opens each round at half pressure', () => {
  expect(opened({ challenge: 'fault-line', round: 3 }).view.battle.pressure).toBe(0.5);
});

it('Gale blows at either end of the range, and nowhere between', () => {
  const game = duel({ challenge: 'gale', round: 4 });
  const winds = Array.from({ length: 16 }, () => {
    game.battle.clockMs = 0;
    return game.nextTurn().battle.wind;
  });
  expect(new Set(winds)).toEqual(new Set([-8, 8]));
});

it('All In takes three black dice, even from a player with green ones', () => {
  const game = duel({ challenge: 'all-in', madness: 9 });
  expect(game.view.phase).toMatchObject({ fewestBlack: 3, lastBlack: 3 });
  expect(game.refusal('roll', { black: 2 })).toMatch(/at least 3/);
});
