import { hitReward } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { armed, duel, HOME } from '../testing/scenes';

it.each([
  [1, 150, 500],
  [5, 180, 700],
  [10, 210, 1000],
])('in round %i pays %i for the 50 damage that a kill really took, and %i for the win', (round, hit, win) => {
  const game = armed('nuke', { round, enemy: { health: 50 } })
    .hit('nuke')
    .wait();
  expect(game.player.money).toBe(1500 + hit + win);
  expect(game.view.phase.summary).toMatchObject({ damageDealt: 50, moneyEarned: hit + win, shots: 1 });
});

it('pays no interest', () => {
  const game = duel({ money: 100_000 }).win();
  const { money } = game.player;
  expect(game.nextRound().player.money).toBe(money);
  expect(money - 100_000).toBe(hitReward(1, 1) + 500);
});

it('counts split warheads as one shot, one hit and one reward', () => {
  const game = armed('mirv').hit('mirv');
  expect(game.seen('damaged').length).toBeGreaterThan(1);
  expect(game.seen('moneyEarned')).toMatchObject([{ amount: hitReward(game.report.damage, 1) }]);
  expect(game.player.stats).toMatchObject({ shotsFired: 1, shotsHit: 1 });
});

it('gives nothing for harm to oneself, or for the enemy’s own goals', () => {
  const game = duel().fireAt(HOME + 36);
  game.enemyFiresAt(game.enemy.x - 36);
  expect(Math.max(game.tank.health, game.enemy.health)).toBeLessThan(100);
  expect(game.player.stats).toMatchObject({
    shotsFired: 1,
    shotsHit: 0,
    totalDamageDealt: 0,
    moneyEarned: 0,
  });
});

it('keeps all ten statistics across rounds', () => {
  const game = armed('missile', { stock: { 'mini-nuke': 1, nuke: 1 } });
  game.hit('missile').nextTurn().miss('mini-nuke').nextTurn().miss('nuke').nextTurn().miss('missile');
  game.nextTurn().win().nextRound().send('abandon');
  const { damage } = WEAPONS.missile;
  expect(game.result.stats).toEqual({
    roundsSurvived: 2,
    totalDamageDealt: damage + 1,
    enemiesDestroyed: 1,
    shotsFired: 5,
    shotsHit: 2,
    hitRate: 40,
    moneyEarned: hitReward(damage, 1) + hitReward(1, 1) + 500,
    biggestHit: damage,
    weaponsUsed: ['missile', 'mini-nuke', 'nuke', 'basic'],
    nukesLaunched: 2,
  });
  expect(game.result).toMatchObject({ longestWinStreak: 1, rounds: [{ shots: 5 }, { shots: 0 }] });
});
