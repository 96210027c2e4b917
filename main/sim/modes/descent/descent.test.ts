import { DEPTH_FIGURES, DEPTH_IDS, GENTLE } from '@shared/content/descent/depths';
import { DESCENT, RACK_WEAPONS } from '@shared/content/descent/tuning';
import { ITEMS } from '@shared/content/items';
import { describe, expect, it } from 'vitest';
import { onTheMap, skirmish } from '../../testing/descent';
import { AWAY, crack, TOUGH } from '../../testing/scenes';
import { stockShelf } from './scenes/shop';

const atBoss = (options) => {
  const game = skirmish({ kind: 'boss', ...options });
  game.descent.route.push({ act: game.descent.act, node: game.descent.map.at(-1).id, kind: 'boss' });
  return game;
};

describe('from one fight to the next', () => {
  it('the hull carries over, and the rack reloads', () => {
    const game = skirmish({ hull: 60 }).miss('missile').nextTurn();
    expect([game.tank.health, game.player.stock.missile]).toEqual([60, RACK_WEAPONS.missile.shots - 1]);
    game.tank.health = 45;
    game.win().choose('refuse').meet(['lobber']);
    expect([game.tank.health, game.player.stock.missile]).toEqual([45, RACK_WEAPONS.missile.shots]);
    expect(game.descent.fights).toMatchObject([{ won: true, hullLost: 15, exchanges: 2 }]);
  });

  it('hits pay nothing, and mending is capped, so dragging it out does not pay', () => {
    const game = skirmish({
      hull: 20,
      money: 0,
      stock: { 'repair-kit': 2 },
      rack: { siphon: [] },
      enemy: TOUGH,
    });
    game.use('repair-kit').hit('siphon').nextTurn().roll('blank');
    expect([game.tank.health, game.player.money]).toEqual([20 + DESCENT.healing, 0]);
    expect(game.refusal('useItem', { item: 'repair-kit' })).toBe('No more can be mended in this fight.');
  });

  it('a win pays, settles the mind, and offers three of its kind of reward', () => {
    const game = skirmish({ money: 0, madness: 7 }).win();
    expect(game.player).toMatchObject({ money: DESCENT.pay.fight, madness: 7 - DESCENT.settling });
    expect(game.scene.offers.map(({ boons }) => boons[0].kind)).toEqual([
      'weapon',
      'weapon',
      'weapon',
      'money',
    ]);
  });

  it('a boss gives a partial repair, and opens the next act', () => {
    const game = atBoss({ hull: 10 }).win();
    expect(game.descent.hull).toBe(10 + DESCENT.bossRepair * DESCENT.hull);
    expect(game.choose('refuse').view.descent).toMatchObject({
      act: 2,
      path: [],
      scene: { kind: 'arrival' },
    });
  });
});

it('each black die lets one more green die be rolled', () => {
  const { odds } = skirmish({ madness: 19 }).view.phase;
  expect(odds.map(({ black, green }) => [black, green])).toEqual([
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 3],
  ]);
});

describe('style', () => {
  it('pays for a feat once in a fight', () => {
    const game = skirmish({ money: 0, walls: 'wrap', enemy: TOUGH });
    const roundTheBack = () => game.aimAt({ x: game.enemy.x - 1600, y: game.enemy.y });
    game.fire('basic', roundTheBack()).nextTurn().fire('basic', roundTheBack()).nextTurn();
    expect(
      game.seen('shotResolved').filter(({ report }) => report.wallsTouched && report.damage),
    ).toHaveLength(2);
    expect(game.seen('featDone')).toMatchObject([{ feat: 'bank' }]);
    Object.assign(game.enemy, { health: 1 });
    expect(game.win().player.money).toBe(DESCENT.pay.fight + DESCENT.pay.feat);
  });

  it('pays for a feat in a fight whose aim has failed', () => {
    const game = skirmish({ money: 0, walls: 'wrap', enemy: TOUGH, aim: 'seal' });
    game.fire('basic', game.aimAt({ x: game.enemy.x - 1600, y: game.enemy.y }));
    game.battle.fray.aim.exchangesLeft = 1;
    expect(game.exchange().scene).toMatchObject({ won: false, spoils: { pay: 0, feats: [{ id: 'bank' }] } });
    expect(game.player.money).toBe(DESCENT.pay.feat);
  });

  it('shows no more for a Repair Kit than the fight allows to be mended', () => {
    const game = skirmish({ stock: { 'repair-kit': 1 } });
    expect(game.view.player.items).toMatchObject([{ item: 'repair-kit', amount: DESCENT.healing }]);
    expect(onTheMap().view.descent.itemAmounts).toMatchObject({
      'repair-kit': 15,
      shield: ITEMS.shield.amount,
    });
  });

  it.each([
    ['no-tentacle', 'success', 'tentacle'],
    ['all-black', 3, 2],
  ])('pays for the goal %s only if it is kept to the end', (goal, keeps, breaks) => {
    const paid = (how) => {
      const game = skirmish({ goal });
      return (typeof how === 'number' ? game.send('roll', { black: how }) : game.roll(how)).win().scene.spoils
        .goal;
    };
    expect([paid(keeps), paid(breaks)]).toEqual([{ id: goal, pay: DESCENT.pay.goal }, null]);
  });

  it('pays for a win by a rupture', () => {
    const game = skirmish({
      goal: 'rupture-kill',
      cracks: [crack('rose', AWAY - 130, { cells: 5, heading: 'right' })],
    });
    game.enemy.health = 1;
    expect(game.view.descent.fight.goal.standing).toBe('open');
    expect(game.fireAt(AWAY - 130).wait().scene.spoils.goal).not.toBeNull();
  });
});

describe('the end', () => {
  it.each([
    [DESCENT.endings.vigil - 1, 'dawn'],
    [DESCENT.endings.vigil, 'vigil'],
    [DESCENT.endings.communion, 'communion'],
  ])('a winner on slot %d sees %s', (madness, ending) => {
    expect(atBoss({ act: 3, madness }).win().result).toMatchObject({
      cause: 'won',
      descent: { ending, lostAt: [] },
    });
  });

  it('a loss names where it came', () => {
    const game = skirmish({ hull: 1 });
    expect(game.fireAt(game.tank.x + 45, 'missile').result).toMatchObject({
      cause: 'own-weapon',
      descent: { ending: null, lostAt: ['lobber'], fights: [{ won: false }] },
    });
  });

  it('a deeper win scores more', () => {
    const scoreAt = (depth) => {
      const game = atBoss({ act: 3, depth });
      return game.win().result.descent.score;
    };
    expect(scoreAt(2)).toBeGreaterThan(scoreAt(0));
  });
});

describe('each Depth adds its rule', () => {
  const shop = (traveller) => ({ kind: 'shop', shelf: stockShelf(traveller, 0), rerolls: 0 });
  const opening = (depth, { act, ...options } = {}) => onTheMap({ depth, act }).meet(['lobber'], options);
  const READINGS = {
    'restless-ground': [(depth) => opening(depth).view.battle.pressure, DEPTH_FIGURES.startingPressure],
    'thin-pickings': [(depth) => skirmish({ depth }).win().scene.offers.length - 1, 2],
    'scarred-die': [(depth) => onTheMap({ depth }).view.descent.dice[0].faces.at(-1), 'tentacle'],
    veterans: [
      (depth) =>
        Math.round(
          (10 * opening(depth).enemy.health) / opening(0).enemy.health - 10 * DEPTH_FIGURES.veteranHull,
        ),
      10,
    ],
    'falling-sky': [(depth) => opening(depth, { kind: 'rival', act: 2 }).battle.weather?.kind, 'meteors'],
    'haunted-camps': [
      (depth) => onTheMap({ depth, hull: 5 }).enter({ kind: 'camp' }).choose('repair').player.madness,
      2,
    ],
    entrenched: [(depth) => opening(depth).enemy.shield, DEPTH_FIGURES.entrenchedShield],
    'hard-bargains': [
      (depth) => onTheMap({ depth }).enter(shop).scene.offers.at(-2).refusal,
      'Not at this Depth.',
    ],
    'deeper-dread': [
      (depth) => opening(depth).view.battle.tanks[1].dreadDice - opening(0).view.battle.tanks[1].dreadDice,
      1,
    ],
    'no-respite': [(depth) => atBoss({ depth, hull: 10, enemy: { shield: 0 } }).win().descent.hull, 35],
  };

  it.each(DEPTH_IDS)('%s', (id) => {
    const [read, expected] = READINGS[id];
    const depth = DEPTH_IDS.indexOf(id) + 1;
    expect(read(depth - 1)).not.toEqual(expected);
    expect([read(depth), read(DEPTH_IDS.length)]).toEqual([expected, expected]);
  });
});

it('Gentle halves the damage taken, and shows a longer arc', () => {
  const [plain, gentle] = [false, true].map((on) => skirmish({ gentle: on }));
  expect(gentle.view.player.arcTicks - plain.view.player.arcTicks).toBe(GENTLE.extraArcTicks);
  const harm = (game) => game.enemyFiresAt(game.tank.x, 'missile').report.damage;
  expect(harm(gentle) / harm(plain)).toBeCloseTo(GENTLE.damageTaken, 1);
});

it('Gentle strengthens shots, and settles the mind further after a win', () => {
  const [plain, gentle] = [false, true].map((on) => skirmish({ gentle: on, madness: 11 }).roll('blank'));
  expect(gentle.view.player.charge.blastForce / plain.view.player.charge.blastForce).toBeCloseTo(
    GENTLE.force,
  );
  for (const game of [plain, gentle]) game.win();
  expect([plain, gentle].map(({ scene }) => scene.spoils.settled)).toEqual([1, GENTLE.settling]);
});

it('giving up as the last shell flies does not throw the win away', () => {
  const game = atBoss({ act: 3, enemy: { health: 1, shield: 0 } });
  game.launch('basic', game.aimAt(game.enemy));
  const playedOn = game.fork().wait().result;
  expect(playedOn.cause).toBe('won');
  expect(game.send('abandon').result).toEqual(playedOn);
});

it('giving up as an earlier fight is won keeps its field, by which the last shot is read', () => {
  const game = skirmish({ enemy: { health: 1 } });
  const { view } = game.launch('basic', game.aimAt(game.enemy)).send('abandon');
  expect([view.phase.result.cause, view.battle.tanks[1].health]).toEqual(['abandoned', 0]);
});
