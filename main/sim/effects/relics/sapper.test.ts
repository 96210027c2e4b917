// What each of the Sapper's cards says.
import { relicFigures as figures } from '@shared/content/descent/relics';
import { hullCentre, TANK } from '@shared/content/field';
import { expect, it } from 'vitest';
import { isSolid } from '../../terrain/terrain';
import { onTheMap } from '../../testing/descent';
import { holding, MISSILE, passTurn, shell, tallyOf } from '../../testing/relics';
import { AWAY, block, HOME, LEVEL, TOUGH } from '../../testing/scenes';

const around = (x, height) => ({ ground: block(x - 60, x + 60, height) });
const dropOf = (game) => game.seen('tankLanded')[0].drop;

it('an Anvil makes even a crater’s drop hurt', () => {
  expect(holding([]).hit('missile').report.fallDamage).toBe(0);
  const game = holding('anvil').hit('missile');
  const damage = Math.round((dropOf(game) / TANK.height) * figures('anvil').damage);
  expect(damage).toBeGreaterThan(0);
  expect([game.report.fallDamage, tallyOf(game, 'anvil')]).toEqual([damage, damage]);
});

it('a Crow’s Nest adds a success from above, and not from level ground', () => {
  expect(holding('crows-nest').miss().report.successes).toBe(0);
  const game = holding('crows-nest', around(HOME, 40)).miss();
  expect([game.report.successes, tallyOf(game, 'crows-nest')]).toEqual([1, 1]);
});

it.each([
  ['sandbags', -30],
  ['molehill', 40],
])('%s cover a tank whose ground is %d higher, and no other', (relic, height) => {
  const level = shell(holding(relic));
  expect([level.damageTo(level.tank, 'shell'), tallyOf(level, relic)]).toEqual([MISSILE, 0]);
  const game = shell(holding(relic, around(HOME, height)));
  const blocked = Math.round(MISSILE * figures(relic).blocked);
  expect(game.damageTo(game.tank, 'shell')).toBe(MISSILE - blocked);
  // The tally is worked back from the damage taken, which was rounded.
  expect([blocked - 1, blocked, blocked + 1]).toContain(tallyOf(game, relic));
});

it('a Molehill starts the tank higher, and on the ground', () => {
  const [plain, raised] = [[], ['molehill']].map((relics) => onTheMap({ relics }).meet(['lobber']));
  expect(plain.tank.y - raised.tank.y).toBeCloseTo(figures('molehill').height, -1);
  expect(raised.groundAt(raised.tank.x) - raised.tank.y).toBeLessThan(10);
});

it('a Canary chokes an enemy in a pit or in its own crater, even after a miss', () => {
  const { damage } = figures('canary');
  expect(tallyOf(holding('canary').miss(), 'canary')).toBe(0);
  expect(holding('canary', around(AWAY, -30)).miss().enemy.health).toBe(TOUGH.health - damage);
  expect(tallyOf(holding('canary').hit('missile'), 'canary')).toBe(damage);
});

it('a Trapdoor drops an enemy further for each success', () => {
  const plain = holding('trapdoor').hit('missile');
  expect(tallyOf(plain, 'trapdoor')).toBe(0);
  const game = holding('trapdoor').roll('success', 'success').hit('missile');
  expect(game.enemy.y - LEVEL).toBeGreaterThanOrEqual(
    dropOf(plain) + 2 * figures('trapdoor').heights * TANK.height,
  );
  expect([game.report.fallDamage > 0, tallyOf(game, 'trapdoor')]).toEqual([true, 1]);
});

it('a Sexton’s Spade buries an enemy with an elder sign, once', () => {
  const game = holding('sextons-spade').hit();
  expect(isSolid(game.battle.terrain, hullCentre(game.enemy))).toBe(false);
  passTurn(game).roll('elder').hit('missile');
  expect(isSolid(game.battle.terrain, hullCentre(game.enemy))).toBe(true);
  expect(game.seen('damaged').at(-1).amount).toBe(figures('sextons-spade').damage);
  passTurn(game).roll('elder', 'success', 'success').fireAt(AWAY, 'missile');
  expect([game.report.damage > 0, tallyOf(game, 'sextons-spade')]).toEqual([true, 1]);
});

it('a Millstone digs wider, and makes every drop hurt: the enemy’s and the player’s', () => {
  const { damage, suffered } = figures('millstone');
  const game = holding('millstone').hit('missile');
  expect(dropOf(game)).toBeGreaterThan(dropOf(holding([]).hit('missile')));
  expect(game.report.fallDamage).toBe(Math.round((dropOf(game) / TANK.height) * damage));
  const struck = shell(holding('millstone'));
  expect(struck.damageTo(struck.tank, 'fall')).toBe(Math.round((dropOf(struck) / TANK.height) * suffered));
});
