import { FOE_RULES, FOES, TRAITS } from '@shared/content/descent/foes';
import { describe, expect, it } from 'vitest';
import { skirmish } from '../testing/descent';
import { AWAY, crack, HOME, LEVEL, MIDFIELD, seeds, TOUGH } from '../testing/scenes';

const STOUT = { health: 900, maxHealth: 900 };
const against = (enemies, options = {}) => {
  const game = skirmish({ enemies, act: FOES[enemies[0]].act, tank: STOUT, ...options });
  Object.assign(game.battle, { weather: null, terms: { ...game.battle.terms, windRange: 0 } });
  return game;
};
const under = (x) => crack('rose', x, { cells: 4, heading: 'left' });
const enemyBlasts = (game) => game.seen('blast').filter(({ owner }) => owner > 0);

/** How far from the player the first enemy's shells land, on average, after so many turns. */
function meanMiss(enemies, turns = 0) {
  const misses = seeds(8).map((seed) => {
    const game = against(enemies, { seed, enemy: { x: 1000 } });
    game.enemy.mind.turns = turns;
    return Math.abs(enemyBlasts(game.exchange())[0].at.x - HOME);
  });
  return misses.reduce((total, miss) => total + miss) / misses.length;
}

describe('act 1', () => {
  it('a Lobber aims better as the fight goes on', () => {
    expect(meanMiss(['lobber'], 6)).toBeLessThan(0.8 * meanMiss(['lobber']));
  });

  it('a Scout fires, and then drives to where it showed', () => {
    const game = against(['scout']);
    const { to } = game.deedOf('move');
    expect(Math.abs(to.x - AWAY)).toBeGreaterThanOrEqual(TRAITS.scout.nearest);
    expect(game.exchange().enemy).toMatchObject(to);
    expect(game.seen('fired').at(-1).at.x).toBeGreaterThan(AWAY - 40);
  });

  it('a Bunker takes half from above, all from below, and all once it is shoved out', () => {
    expect(against(['bunker']).hit().report.damage).toBe(
      Math.round(against(['lobber']).hit().report.damage / 2),
    );
    const ruptured = (foe) =>
      against([foe], { cracks: [under(AWAY)] }).fireAt(AWAY - 110).report.ruptureDamage;
    expect(ruptured('bunker')).toBeGreaterThanOrEqual(ruptured('lobber'));
    const game = against(['bunker'], { rack: { ram: [] } });
    expect(game.shown().foe.pose).toBe('dug-in');
    expect(game.hit('ram').shown()).toMatchObject({ foe: { pose: 'plain' }, armour: { topBlocked: 0 } });
  });

  it('a Mortar hits its ring for the figure shown, misses a tank that has left, and then reloads', () => {
    const stays = against(['mortar']);
    const { ring, damage } = stays.deedOf('fire');
    const leaves = stays.fork().drive(ring.x > HOME ? -76 : 76);
    expect(stays.exchange().damageTo(stays.tank, 'shell')).toBe(damage);
    expect(stays.shown().foe.deeds).toEqual([{ kind: 'wait', why: 'reloading' }]);
    expect(leaves.exchange().damageTo(leaves.tank, 'shell')).toBe(0);
    expect(leaves.tank.fuel).toBe(4 + FOE_RULES.refuel);
  });

  it('one wide blast hurts two Mites', () => {
    const game = against(['mite', 'mite', 'mite'], { rack: { missile: [] } });
    game.fire('missile', game.aimAt(AWAY + 32, { elevation: 72 }));
    expect(game.foes.map(({ health, maxHealth }) => health < maxHealth)).toEqual([true, true, false]);
  });
});

describe('act 2', () => {
  it('a Sapper plants a crack under the player that the next shell can seal, and then fires', () => {
    const game = against(['sapper']).exchange();
    expect(game.seen('crackRooted')).toMatchObject([{ color: game.player.tints[0], at: { x: HOME } }]);
    expect(game.deedOf('fire').weapon).toBe('digger');
  });

  it('a Mason builds the wall that it showed', () => {
    const game = against(['mason']);
    const { at, height } = game.deedOf('wall');
    expect([at.x > HOME && at.x < AWAY, game.exchange().groundAt(at.x)]).toEqual([true, LEVEL - height]);
  });

  it('a Bearer shields its ally for as long as it lives', () => {
    const game = against(['bearer', 'lobber']);
    const ally = game.foes[1];
    expect(game.shown(ally)).toMatchObject({
      foe: { ward: { by: 1 } },
      armour: { blocked: TRAITS.bearer.guard },
    });
    expect(game.shown().armour.blocked).toBe(0);
    game.enemy.health = 1;
    expect(game.hit().shown(ally)).toMatchObject({ foe: { ward: null }, armour: { blocked: 0 } });
  });

  it('a Drone is out of reach of falls and ruptures, but not of a shell', () => {
    const game = against(['drone'], { rack: { shaft: [] }, cracks: [under(AWAY)] });
    const { y } = game.enemy;
    const below = game.fork();
    below.fire('shaft', below.aimAt(AWAY, { elevation: 35 }));
    expect([below.groundAt(AWAY) > LEVEL + 100, below.enemy.y, below.report.damage]).toEqual([true, y, 0]);
    expect(game.shown().armour.ruptureBlocked).toBe(1);
    expect(game.hit().report.damage).toBeGreaterThan(0);
  });

  it('a Spotter sharpens the aim of the others, and flees when they are gone', () => {
    expect(meanMiss(['lobber', 'spotter'])).toBeLessThan(0.7 * meanMiss(['lobber', 'bearer']));
    const game = against(['lobber', 'spotter']);
    game.enemy.health = 1;
    expect(game.hit().shown(game.foes[1])).toMatchObject({ health: 0, foe: { pose: 'fled' } });
    expect(game.battle.outcome).toEqual({ winner: 0 });
  });
});

describe('act 3', () => {
  it('a Cultist maddens when its chant ends, unless it is hurt', () => {
    const game = against(['cultist']).exchange();
    const { amount } = game.deedOf('madden');
    expect(game.fork().hit().exchange().player.madness).toBe(1);
    expect([game.exchange().player.madness, game.tank.health]).toEqual([1 + amount, STOUT.health]);
  });

  it('a Leech heals from the cracks beside it, and starves without them', () => {
    const game = against(['leech'], { cracks: [under(AWAY)], enemy: { health: 50 }, tint: 'rose' });
    const starved = game.fork().fireAt(AWAY - 110);
    expect(game.deedOf('heal').amount).toBe(4 * TRAITS.leech.perCell);
    expect(game.exchange().enemy.health).toBe(50 + 4 * TRAITS.leech.perCell);
    expect(starved.exchange().enemy.health).toBe(50);
  });

  it.each(['roller', 'beam', 'boomerang'])('a Mirror returns a %s a turn later', (weapon) => {
    const game = against(['mirror'], { rack: { [weapon]: [] } })
      .miss(weapon)
      .exchange();
    expect(game.deedOf('fire').weapon).toBe(weapon);
    expect(
      game
        .exchange()
        .seen('fired')
        .filter(({ tank }) => tank === 1)
        .map((event) => event.weapon),
    ).toEqual(['basic', weapon]);
  });

  it('a Burrower waits under the place that it showed, hurt double by ruptures, and then comes up', () => {
    const game = against(['burrower']);
    const { to } = game.deedOf('burrow');
    expect(game.exchange().shown()).toMatchObject({
      x: to.x,
      foe: { pose: 'submerged' },
      armour: { ruptureBlocked: -1 },
    });
    expect(game.fork().fireAt(to.x).report.damage).toBe(0);
    expect(game.exchange().shown()).toMatchObject({ ...to, foe: { pose: 'plain' } });
  });

  it('a Brood hatches a Mite from a crack that is left alone, and its Mites die with it', () => {
    const game = against(['brood'], { cracks: [crack('rose', MIDFIELD)] });
    const foiled = game.fork().fireAt(MIDFIELD).exchange();
    expect([foiled.foes.length, foiled.seen('deedFoiled').length]).toEqual([1, 1]);
    expect(game.exchange().shown(game.foes[1])).toMatchObject({ form: 'mite', x: MIDFIELD });
    game.enemy.health = 1;
    expect(game.hit().battle.outcome).toEqual({ winner: 0 });
  });
});

it('three enemies fire as one, and roll dread once however many hit', () => {
  const game = against(['mortar', 'mortar', 'mortar'], { enemy: TOUGH }).miss();
  game.events = [];
  expect(game.runUntil(() => game.phase === 'shot').seen('fired')).toHaveLength(3);
  expect(
    new Set(
      game
        .exchange()
        .seen('damaged')
        .map(({ by }) => by),
    ).size,
  ).toBeGreaterThan(1);
  expect(game.seen('diceRolled').map(({ dice }) => dice.length)).toEqual([FOES.mortar.dice]);
});

it('the figure shown counts armour and jamming', () => {
  const figure = (game) => game.deedOf('fire').damage;
  const plain = figure(against(['mortar']));
  expect(figure(against(['mortar'], { gentle: true }))).toBe(plain / 2);
  expect(figure(against(['mortar'], { rack: { jammer: [] } }).hit('jammer'))).toBe(plain * 0.3);
});
