// Each item has a situation in which it beats every other item, or does as well for less money.
import { DRIVE } from '@shared/content/field';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { expect, it } from 'vitest';
import { applyCommand } from '..';
import { expectBest } from '../testing/choices';
import { AWAY, block, crack, duel, HOME, LEVEL, TOUGH } from '../testing/scenes';

/** The player's turn, with the item used if the rules allow it. */
function using(item, scene, face = 'blank') {
  const game = duel({ nerve: 0, enemy: TOUGH, stock: { [item]: 1 }, ...scene }).roll(face);
  applyCommand(game.state, { type: 'useItem', item });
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

// prettier-ignore
const SITUATIONS = [
  ['shield', 'a Basic Shot is coming: health left', (item) => healthAfterHit(item, 'basic')],
  ['heavy-shield', 'a missile is coming in a late round: health left', (item) => healthAfterHit(item, 'missile', { round: 25 })],
  ['parachute', 'the enemy shoots the player’s pillar away: health left', (item) =>
    using(item, { ground: block(HOME - 12, HOME + 12, 200) }).enemyFiresAt({ x: HOME + 12, y: LEVEL }, 'missile').tank.health],
  ['repair-kit', 'the player is hurt, and the enemy misses: health left', (item) =>
    using(item, { tank: { health: 30 } }).nextTurn().tank.health],
  ['fuel', 'a nuke is aimed at open ground: health left', (item) => healthAfterNuke(item)],
  ['teleport', 'a nuke is aimed into the player’s pit: health left', (item) =>
    healthAfterNuke(item, { ground: block(HOME - 40, HOME + 40, -60) })],
  ['tint-switch', 'the crack under the enemy has the shell’s tint: damage', (item) => {
    const game = using(item, { cracks: [crack('cyan', AWAY - 64, { cells: 5, heading: 'right' })] });
    return game.fireAt(AWAY - 36, 'basic', game.view.phase.canChooseTint ? 'rose' : 'cyan').report.damage;
  }],
  ['sedative', 'a tentacle shows at slot 20, with no Nerve: life', (item) =>
    Number(using(item, { madness: 20 }, 'tentacle').miss().phase !== 'finale')],
];

it('has a situation for every item', () => {
  expect(SITUATIONS.map(([item]) => item)).toEqual(ITEM_IDS);
});

it.each(SITUATIONS)('%s is best when %s', (item, _, score) => {
  expectBest(item, ITEM_IDS, score, (each) => ITEMS[each].price);
});
