// Each item has a situation in which what it gains over using none is worth its price.
import { aimingArc } from '@shared/ballistics';
import { DRIVE } from '@shared/content/field';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { distance, minBy } from '@shared/math';
import { expect, it } from 'vitest';
import { applyCommand } from '..';
import { expectWorth, SLOT } from '../testing/choices';
import { AWAY, block, crack, duel, HOME, LEVEL, MIDFIELD, TOUGH } from '../testing/scenes';

/** The player's turn, with the item used if the rules allow it. */
function using(item, scene, faces = ['blank']) {
  const game = duel({ nerve: 0, enemy: TOUGH, tank: TOUGH, stock: item ? { [item]: 1 } : {}, ...scene }).roll(
    ...faces,
  );
  if (item) applyCommand(game.state, { type: 'useItem', item });
  return game;
}

function healthAfterNuke(item, scene) {
  const game = using(item, { round: 9, ...scene });
  for (let driven = 0; driven < HOME; driven += DRIVE.step)
    applyCommand(game.state, { type: 'drive', direction: -1 });
  return game.enemyFiresAt({ x: HOME, y: game.groundAt(HOME) }, 'nuke').tank.health;
}

function healthAfterHit(item, weapon, scene) {
  const game = using(item, scene);
  return game.enemyFiresAt(game.tank, weapon).tank.health;
}

/** Fires with the power that puts the arc, as far as it is shown, nearest to the enemy. */
function shootByEye(game) {
  const { weapons, arcTicks } = game.view.player;
  const gap = (aim) =>
    Math.min(
      ...aimingArc(game.tank, aim, weapons[0].figures, game.sky, arcTicks).map((at) =>
        distance(at, game.enemy),
      ),
    );
  return game.fire(
    'basic',
    minBy(
      Array.from({ length: 100 }, (_, power) => ({ angle: 45, power })),
      gap,
    ),
  );
}

const sanity = (game) => -SLOT * game.player.madness;
const GOOD_ROLL = ['success', 'success', 'success'];
const PILLAR = { ground: block(HOME - 12, HOME + 12, 200) };
const PIT = { ground: block(HOME - 40, HOME + 40, -60) };
const dropped = (item) => using(item, PILLAR).enemyFiresAt({ x: HOME + 12, y: LEVEL }, 'nuke').tank.health;
const fault = (tint, x) => [0, 1].map((depth) => crack(tint, x - 64, { cells: 5, depth, heading: 'right' }));

// prettier-ignore
const SITUATIONS = [
  ['shield', 'a heavy shell is coming', (item) => healthAfterHit(item, 'missile', { round: 25 })],
  ['heavy-shield', 'a nuke is coming', (item) => healthAfterHit(item, 'nuke', { round: 15 })],
  ['parachute', 'the enemy shoots the pillar away', dropped],
  ['repair-kit', 'the tank is hurt', (item) => using(item, { tank: { health: 30 } }).tank.health],
  ['fuel', 'a nuke is aimed at open ground', (item) => healthAfterNuke(item)],
  ['teleport', 'a nuke is aimed into a pit', (item) => healthAfterNuke(item, PIT)],
  ['tint-switch', 'the crack under the enemy has the shell’s tint', (item) => {
    const game = using(item, { cracks: fault('cyan', AWAY) });
    return game.fireAt(AWAY - 36, 'basic', game.view.phase.canChooseTint ? 'rose' : 'cyan').report.damage;
  }],
  ['sedative', 'madness is near', (item) => sanity(using(item, { madness: 18 }))],
  ['deflector', 'a heavy shell is coming', (item) => healthAfterHit(item, 'missile', { round: 25 })],
  ['point-defence', 'a nuke is coming', (item) => healthAfterHit(item, 'nuke', { round: 15 })],
  ['jump-jets', 'a nuke is aimed under a hill', (item) => healthAfterNuke(item, { ground: block(HOME - 300, HOME - 200, 90) })],
  ['swap', 'the cracks are under the player', (item) =>
    using(item, { cracks: fault('rose', HOME) }, GOOD_ROLL).hit().report.damage],
  ['decoy', 'a late enemy has the range', (item) => {
    const game = using(item, { round: 25 });
    game.brain.loaded = 'mirv';
    return game.enemyTurn().tank.health;
  }],
  ['anchor', 'the enemy shoots the pillar away', dropped],
  ['wind-fan', 'the range is known, and the wind is not', (item) => {
    const game = using(item, { wind: 12 });
    return game.fire('basic', game.aimAt(game.enemy, { wind: 0 })).report.damage;
  }],
  ['rangefinder', 'the enemy is far', (item) => shootByEye(using(item, {}, GOOD_ROLL)).report.damage],
  ['loaded-die', 'a tentacle shows', (item) => sanity(using(item, { madness: 17 }, ['tentacle']).fireAt(MIDFIELD))],
  ['ward', 'a crack whispers', (item) => sanity(using(item, { madness: 17, cracks: [crack('rose', HOME)] }).hit())],
];

it('has a situation for every item', () => {
  expect(SITUATIONS.map(([item]) => item)).toEqual(ITEM_IDS);
});

it.each(SITUATIONS)('%s earns its price when %s', (item, _, score) => {
  expectWorth(score(item) - score(null), ITEMS[item].price);
});
