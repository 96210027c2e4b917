// Where tests begin: in the shop, in a round as the seed makes it, or on a field laid out by hand.
import { CLOCK, GRID, SEAL } from '@shared/content/cracks';
import { FIELD_WIDTH } from '@shared/content/field';
import { clamp, lerp } from '@shared/math';
import { NEWEST_RULES } from '@shared/content/modes';
import { createRun, rulesetOf } from '..';
import { gridOf } from '../cracks/graph';
import { addCell } from '../cracks/growth';
import { swirlsUpTo } from '../madness/track';
import { grant } from '../model/effect';
import { proceed } from '../run/agenda';
import { standingHeight } from '../terrain/terrain';
import { Duel } from './duel';

/** The ground lies on a grid line, and each tank stands over the middle of a column of cells. */
export const LEVEL = 512;
export const HOME = 400;
export const MIDFIELD = 784;
export const AWAY = 1200;

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

export function shop({
  rules = NEWEST_RULES,
  seed = 'test',
  mode = 'standard',
  commander = 'gunner',
  challenge = null,
  bonus = { money: 0, missiles: 0 },
  round = 1,
  madness = 1,
  powers = {},
  stock = {},
  ...player
} = {}) {
  const state = createRun({ rules, mode, seed, commander, challenge, bonus });
  const swirls = swirlsUpTo(madness);
  const [seat] = state.seats;
  state.round = round;
  Object.assign(seat.kit, { madness, swirlsReached: swirls, swirlsPaid: swirls }, player);
  for (const [power, level] of Object.entries(powers))
    if (level > 0) grant(rulesetOf(rules), seat, power).level = level;
    else seat.effects = seat.effects.filter(({ id }) => id !== power);
  Object.assign(seat.kit.stock, stock);
  return new Duel(state);
}

export const opened = (options) => shop(options).send('startRound').wait();

/** Ground through `[x, height above LEVEL]` points, level beyond the first and last. */
export const through =
  (...points) =>
  (x) => {
    const next = clamp(points.findLastIndex(([at]) => at <= x) + 1, 1, points.length - 1);
    const [[x0, from], [x1, to]] = [points[next - 1], points[next]];
    return LEVEL - lerp(from, to, clamp((x - x0) / (x1 - x0), 0, 1));
  };

/** Level ground with a sheer block on it; a negative height makes a pit. */
export const block = (from, to, height) => (x) => (x >= from && x < to ? LEVEL - height : LEVEL);

const HEADINGS = { down: [0, 1], right: [1, 0], left: [-1, 0] };

/** A straight crack whose root is under `x`, `depth` rows below the first row under LEVEL. */
export const crack = (tint, x, { cells = 1, depth = 0, heading = 'down' } = {}) => ({
  tint,
  places: Array.from({ length: cells }, (_, step) => ({
    x: Math.floor(x / GRID.cellSize) + step * HEADINGS[heading][0],
    y: LEVEL / GRID.cellSize + depth + step * HEADINGS[heading][1],
  })),
});

/** A crack two columns wide, just large enough for its seal to be rewarded. */
export const worthyCrack = (tint, x, cells = SEAL.rewardCells) => ({
  tint,
  places: Array.from({ length: cells }, (_, step) => ({
    x: Math.floor(x / GRID.cellSize) + (step % 2),
    y: LEVEL / GRID.cellSize + Math.floor(step / 2),
  })),
});

export function layCrack(ground, { tint, places }, stream) {
  const grid = gridOf(ground.crackCells);
  places.reduce((origin, place) => addCell(ground, grid, place, origin, stream), tint);
}

export const terrainOf = (ground = () => LEVEL) => ({
  surface: Array.from({ length: FIELD_WIDTH }, (_, x) => Math.round(ground(x))),
  slabs: {},
});

/** The player's first turn: by default on flat ground with no cracks, in still air, with cyan shells. */
export const duel = (options = {}) => {
  const { ground, cracks, objects, wind, walls, pressure, tint, nerve, tank, enemy, ...start } = options;
  const field = { ground, cracks, objects, wind, walls, pressure, tint, nerve, tank, enemy };
  return laidOut(shop(start).send('startRound'), field);
};

/** Lays out the field of a battle that has just begun, and goes on to the first turn. */
export function laidOut(
  game,
  {
    ground,
    cracks = [],
    objects = [],
    wind = 0,
    walls = 'open',
    pressure,
    tint = 'cyan',
    nerve,
    tank = {},
    enemy = {},
  },
) {
  const { state, battle, player } = game;
  Object.assign(battle, { terrain: terrainOf(ground), crackCells: [], objects, wind, walls });
  // New roots would land wherever the seed put them.
  battle.nextRootAtMs = Number.MAX_SAFE_INTEGER;
  if (pressure !== undefined) battle.clockMs = pressure * CLOCK.roundMs;
  const place = ({ x, ...rest }) => ({ x, y: standingHeight(battle.terrain, x), ...rest });
  Object.assign(game.tank, place({ x: HOME, ...tank }));
  Object.assign(game.enemy, place({ x: AWAY, ...enemy }));
  for (const each of cracks) layCrack(battle, each, state.streams.growth);
  player.tints = player.tints.map(() => tint);
  player.nerve = nerve ?? player.nerve;
  proceed(game.play);
  game.events = [];
  return game;
}

/** An enemy that no one shot kills, so that all of a shot's damage shows. */
export const TOUGH = { health: 5000, maxHealth: 5000 };

/** A duel against a tough enemy, with a few rounds of one weapon in stock. */
export const armed = (weapon, { enemy, stock, ...options } = {}) =>
  duel({ stock: { [weapon]: 3, ...stock }, enemy: { ...TOUGH, ...enemy }, ...options });
