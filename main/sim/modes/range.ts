// The Firing Range: one battle that never ends, with everything in stock.
import { CRACKS } from '@shared/content/cracks';
import { MOST_WIND } from '@shared/content/field';
import { TRACK } from '@shared/content/madness';
import type { Scenery } from '@shared/content/objects';
import { revive } from '../artillery/damage';
import { freshBody, type Battle } from '../model/battle';
import type { Effect } from '../model/effect';
import type { Mode } from '../model/mode';
import { actorOf, seatOf, type Actor } from '../model/play';
import { plantCrack } from '../cracks/roots';
import { createStream } from '../random';
import { scatterScenery } from '../run/scenery';
import { beginWeather, forecastWeather } from '../run/weather';
import { plateau, terrainOf } from '../terrain/landscapes';
import { standingHeight } from '../terrain/terrain';
import { briefOf, onePlayer } from './duel';

/** The player, then a dummy in the open, one in a hollow behind a ridge, and one on a cliff. */
const POSTS = [180, 640, 1050, 1420];
const CRACKS_AT = [
  ['rose', 430],
  ['cyan', 690],
  ['amber', 1130],
  ['lime', 1400],
] as const;
const SCENERY: Scenery[] = ['barrel', 'barrel', 'barrel', 'crate', 'crystal', 'portal'];
const STOCK = 9;
const DUMMY_HEALTH = 200;
const CRACK_CELLS = 9;
/** The dummy that can return fire. */
const SPARRING_SEAT = 1;

const layGround = () =>
  terrainOf(
    (x) =>
      560 - 120 * plateau(x, 870, 10, 90) + 70 * plateau(x, 1050, 35, 110) - 150 * plateau(x, 1500, 140, 60),
  );

function standUp({ battle }: Actor): void {
  for (const body of battle.bodies) if (body.vital && body.lostTo) revive(body);
}

function restore(actor: Actor): void {
  const { rules, battle } = actor;
  battle.terrain = layGround();
  battle.bodies.splice(POSTS.length);
  battle.bodies.forEach((body, id) => {
    const x = POSTS[id] ?? body.x;
    const fresh = freshBody(
      { x, y: standingHeight(battle.terrain, x) },
      body.seat,
      body.team,
      body.maxHealth,
    );
    Object.assign(body, fresh, { aim: body.aim, fuel: rules.tuning.drive.perRound });
  });
  battle.crackCells = [];
  for (const [tint, x] of CRACKS_AT) plantCrack(battle, x, tint, CRACK_CELLS, createStream('range', x));
  setScenery(actor, hasScenery(battle));
}

/** Of all the scenery, only the portals cannot be shot away. */
const hasScenery = ({ objects }: Battle): boolean => objects.some(({ kind }) => kind === 'portal');

function setScenery(actor: Actor, isOn: boolean): void {
  actor.battle.objects = isOn ? scatterScenery(actor, SCENERY, createStream('range')) : [];
}

function restock({ rules, kit, tank }: Actor): void {
  for (const ware of rules.pools.wares) kit.stock[ware] = STOCK;
  kit.nerve = rules.tuning.nerve.cap;
  tank.fuel = Math.max(tank.fuel, rules.tuning.drive.perRound);
}

/** Stores the slot of madness to which each turn returns. */
export const SANDBOX: Effect = {
  modify: { fewestBlackDice: () => 0, levelsUp: () => false, windShifts: () => false },
  on: {
    roundStarted(actor, _, own) {
      own.stored = actor.kit.madness;
      actor.battle.wind = 0;
      restore(actor);
    },
    turnStarted(actor, _, own) {
      actor.kit.madness = own.stored;
      Object.assign(actor.bout, { sedated: false, sealRewardsLeft: actor.rules.tuning.seal.rewardsPerRound });
      restock(actor);
    },
  },
};

export const RANGE: Mode = {
  seats: onePlayer,
  effects: () => ['sandbox'],
  brief: ({ rules, state: { battle } }, round) =>
    briefOf(
      round,
      { ...rules.rounds(1), enemyHealth: DUMMY_HEALTH, windRange: MOST_WIND, rank: 0 },
      {
        landscape: 'mesa',
        walls: battle?.walls ?? 'open',
        weather: battle?.weather?.kind ?? null,
        scenery: battle && hasScenery(battle) ? SCENERY : [],
      },
    ),
  next: ({ rules }) => ({
    kind: 'battle',
    round: 1,
    encounter: {
      terrain: layGround(),
      enemies: POSTS.slice(1).map(() => ({ team: 1, id: 'dummy', weapons: [rules.sidearm], force: 1 })),
      bodies: POSTS.map((x, seat) => ({
        seat,
        x,
        health: seat === 0 ? rules.tuning.playerHealth : DUMMY_HEALTH,
      })),
      terms: {
        windRange: MOST_WIND,
        rank: CRACKS.growthRank - 1,
        moneyMultiplier: 0,
        victoryBonus: 0,
        order: [0, SPARRING_SEAT],
      },
      openingRoots: 0,
    },
  }),
  outcome(play) {
    // No one stays down here, in body or in mind.
    const actor = actorOf(play, 0);
    actor.kit.madness = Math.min(actor.kit.madness, TRACK.lastSlot);
    standUp(actor);
    return null;
  },
  arrange(actor, { walls, wind, weather, objects, returnFire, madness, restore: isRestoring }) {
    const { state, battle, kit } = actor;
    const { pilot } = seatOf(state, SPARRING_SEAT);
    battle.walls = walls ?? battle.walls;
    battle.wind = wind ?? battle.wind;
    kit.madness = madness ?? kit.madness;
    for (const own of state.effects) own.stored = madness ?? own.stored;
    if (isRestoring) restore(actor);
    if (objects !== undefined) setScenery(actor, objects);
    if (returnFire !== undefined && pilot.kind === 'enemy') pilot.id = returnFire ? 'hard' : 'dummy';
    if (weather === undefined && !isRestoring) return;
    battle.weather = beginWeather(weather === undefined ? (battle.weather?.kind ?? null) : weather);
    forecastWeather(actor);
  },
};
