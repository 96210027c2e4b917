// Every weapon under every wall, among objects and weather, fired from the open, the edges and under ground.
import { FIELD_WIDTH, TANK, TICKS_PER_SECOND, WALL_MODES } from '@shared/content/field';
import { DIE_FACES } from '@shared/content/madness';
import { isUnlimited, WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStream } from '../random';
import { scatterScenery } from '../run/scenery';
import { beginWeather, forecastWeather } from '../run/weather';
import { raiseWall, standingHeight } from '../terrain/terrain';
import { predictFromView } from '../testing/prediction';
import { opened, TOUGH } from '../testing/scenes';

const LONGEST_SHOT = 30 * TICKS_PER_SECOND;
const SCENERY = ['barrel', 'barrel', 'barrel', 'crate', 'crystal', 'portal', 'portal'];

const moveTo = ({ tank, battle }, x) => Object.assign(tank, { x, y: standingHeight(battle.terrain, x) });
const PLACES = {
  start() {},
  edge: (game) => moveTo(game, game.enemy.x > game.tank.x ? TANK.halfWidth : FIELD_WIDTH - TANK.halfWidth),
  buried: ({ battle, tank }) => raiseWall(battle.terrain, tank, 120, 90),
};

const anyShot = fc.record({
  salt: fc.nat(),
  weather: fc.constantFrom(null, 'meteors', 'tide'),
  hasWell: fc.boolean(),
  dice: fc.array(fc.constantFrom(...DIE_FACES), { minLength: 1, maxLength: 5 }),
  aim: fc.oneof(
    fc.record({ offset: fc.integer({ min: -90, max: 90 }) }),
    fc.record({ angle: fc.integer({ min: -45, max: 225 }), power: fc.integer({ min: 0, max: 100 }) }),
  ),
});

const FIELDS = ['a', 'b', 'c', 'd'].map((seed) => opened({ seed, round: 6, madness: 10 }));

function stage(weapon, walls, place, { salt, weather, hasWell, dice }) {
  const game = FIELDS[salt % FIELDS.length].fork();
  const { battle, enemy } = game;
  Object.assign(battle, { walls, weather: beginWeather(weather) });
  Object.assign(game.tank, TOUGH);
  Object.assign(enemy, TOUGH);
  const wells = hasWell ? [{ kind: 'well', x: enemy.x - 100, y: enemy.y - 150, exchangesLeft: 2 }] : [];
  battle.objects = [...scatterScenery(game.play, SCENERY, createStream(salt)), ...wells];
  forecastWeather(game.play);
  PLACES[place](game);
  game.player.stock[weapon] = 2;
  return WEAPONS[weapon].use === 'range' ? game : game.roll(...dice);
}

function check(weapon, game, aim) {
  const { state, battle } = game;
  const card = game.view.player.weapons.find((slot) => slot.weapon === weapon).figures;
  const before = JSON.stringify(state);
  const { report, after, shot } = predictFromView(state, { weapon, ...aim });
  expect(JSON.stringify(state)).toBe(before);
  expect(shot.age).toBeLessThan(LONGEST_SHOT);

  game.launch(weapon, aim).runUntil(() => state.phase.shot.stage.kind === 'resting');
  expect(state.phase.shot.impact).toEqual(shot.impact);
  expect(battle.terrain.surface.join()).toBe(after.terrain.surface.join());
  expect([battle.bodies, battle.objects]).toMatchObject([after.bodies, after.objects]);
  expect(game.land().report).toEqual(report);

  const found = game.seen('crateClaimed').filter(({ ware }) => ware === weapon).length;
  expect(game.player.stock[weapon] - found).toBe(isUnlimited(WEAPONS[weapon]) ? 2 : 1);
  const barrels = game.seen('blast').filter(({ hazard }) => hazard === 'barrel').length;
  expect(game.damageTo(game.enemy, 'shell')).toBeLessThanOrEqual(
    card.blasts * card.damage + barrels * game.play.rules.hazards.barrel.damage,
  );
  // Mines and weather follow the turn, and end too.
  battle.agenda = battle.agenda.filter((step) => step.do !== 'turn');
  game.wait();
}

test.each(WEAPON_IDS)(
  '%s ends, is spent once, keeps to its card, and lands where prediction said',
  (weapon) => {
    WALL_MODES.forEach((walls, wall) =>
      Object.keys(PLACES).forEach((place, index) =>
        fc.assert(
          fc.property(anyShot, (shot) => {
            const game = stage(weapon, walls, place, shot);
            const { offset, ...given } = shot.aim;
            check(weapon, game, offset === undefined ? given : game.aimWith(weapon, game.enemy.x + offset));
          }),
          { seed: 100 * WEAPON_IDS.indexOf(weapon) + 10 * wall + index, numRuns: 1, endOnFailure: true },
        ),
      ),
    );
  },
);
