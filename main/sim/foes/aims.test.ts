import { AIMS } from '@shared/content/descent/aims';
import { expect, it } from 'vitest';
import { grant } from '../model/effect';
import { NEWEST } from '../rulesets/newest';
import { onTheMap, skirmish } from '../testing/descent';
import { crack, layCrack } from '../testing/scenes';

function aiming(aim) {
  const game = onTheMap().meet(['lobber'], { aim });
  game.battle.terms.windRange = game.battle.wind = 0;
  Object.assign(game.tank, { health: 900, maxHealth: 900 });
  return game.wait();
}

function sitOut(game) {
  const shown = [];
  for (; game.phase === 'roll'; game.exchange()) shown.push(game.view.battle.aim);
  return shown;
}

it('holding out wins, and the enemies leave', () => {
  const game = aiming('hold-out');
  expect(sitOut(game).map(({ exchangesLeft }) => exchangesLeft)).toEqual([4, 3, 2, 1]);
  expect(game.seen('poseChanged')).toMatchObject([{ pose: 'fled' }]);
  expect([game.scene.won, game.descent.fights[0].exchanges]).toEqual([true, AIMS['hold-out'].exchanges]);
});

it('enemies fire at the beacon every other turn, and its loss costs the reward but not the run', () => {
  const game = aiming('beacon');
  const { tank } = game.view.battle.aim;
  const won = game.fork();
  won.enemy.health = 1;
  expect(won.hit().exchange().scene.won).toBe(true);
  game.battle.bodies[tank].health = 500;
  expect([game.deedOf('fire').target, game.exchange().deedOf('fire').target]).toEqual([tank, 0]);
  game.battle.bodies[tank].health = 1;
  sitOut(game);
  expect(game.seen('aimSettled')).toMatchObject([{ aim: 'beacon', met: false }]);
  expect(game.scene).toMatchObject({ kind: 'reward', won: false });
});

it('the rift climbs each exchange, and costs the reward if it surfaces', () => {
  const game = aiming('seal');
  const depths = sitOut(game).map(({ depth }) => depth);
  expect(depths).toHaveLength(AIMS.seal.exchanges);
  expect(depths.at(-1)).toBeLessThan(depths[0] / 3);
  expect(game.scene).toMatchObject({ kind: 'reward', won: false });
});

it('the third shell can seal the rift, which wins', () => {
  const game = aiming('seal').exchange().exchange();
  expect(game.fireAt(game.view.battle.aim.tip.x).exchange().scene.won).toBe(true);
});

it('a shell that ruptures the rift does not win by sealing another crack', () => {
  const game = skirmish({ aim: 'seal', rack: { missile: [] }, tank: { health: 900, maxHealth: 900 } });
  for (let exchange = 1; exchange < AIMS.seal.exchanges; exchange++) game.exchange();
  const { tint, tip } = game.view.battle.aim;
  const other = (game.player.tints[0] = tint === 'cyan' ? 'rose' : 'cyan');
  layCrack(game.battle, crack(other, tip.x - 70, { depth: 1 }), game.state.streams.growth);
  game.events = [];
  game.fireAt(tip.x - 10, 'missile');
  expect([game.seen('sealed')[0].color, game.seen('ruptured')[0].color]).toEqual([other, tint]);
  expect(game.seen('aimSettled')).toEqual([]);
});

it('a Crack Down that seals the rift wins at once, with no shot at an empty field', () => {
  const game = aiming('seal');
  grant(NEWEST, game.state.seats[0], 'crack-down');
  game.roll('blank').send('crackDown');
  expect(game.seen('aimSettled')).toMatchObject([{ aim: 'seal', met: true }]);
  expect(game.phase).toBe('finale');
  expect(game.wait().scene.won).toBe(true);
});
