// A ruleset with one more mode: a single battle between any line-up, which the seed spells out.
import { WEAPON_IDS } from '@shared/content/weapons';
import { createRun } from '..';
import { seededStream } from '../model/play';
import { lastTeamStanding } from '../modes/outcomes';
import { SURVIVAL } from '../modes/survival';
import { RULESETS } from '../rulesets';
import { NEWEST } from '../rulesets/newest';
import { proceed } from '../run/agenda';
import { generateTerrain } from '../terrain/landscapes';
import { Duel } from './duel';
import { LEVEL, terrainOf } from './scenes';

const RULES = 900;
const ROUND = 10;

/** Such as `p0 p1 e1 / salt`: players and enemies, each with its team. Players come first. */
const lineUpOf = ({ seed }) =>
  [...seed.matchAll(/([pe])(\d) /g)].map(([, kind, team]) => ({
    isPlayer: kind === 'p',
    team: Number(team),
  }));

function encounter(run) {
  const { setup } = run.state;
  const lineUp = lineUpOf(setup);
  const { landscape, windRange, rank } = SURVIVAL.brief(run, ROUND);
  const { terrain, starts } = generateTerrain(landscape, seededStream(setup, 'terrain'), lineUp.length);
  const weapons = [...run.rules.rounds(ROUND).enemyWeapons];
  return {
    terrain,
    enemies: lineUp
      .filter(({ isPlayer }) => !isPlayer)
      .map(({ team }) => ({ team, id: 'hard+', weapons, force: 1 })),
    bodies: starts.map((x, seat) => ({ seat, x, health: 100 })),
    terms: { windRange, rank, moneyMultiplier: 1, victoryBonus: 500, order: lineUp.map((_, seat) => seat) },
    openingRoots: 5,
  };
}

const MELEE = {
  ...SURVIVAL,
  seats: (setup) =>
    lineUpOf(setup)
      .filter(({ isPlayer }) => isPlayer)
      .map(({ team }) => ({ team, commander: setup.commander })),
  outcome: lastTeamStanding,
  next: (run, after) =>
    after.kind === 'start' ? { kind: 'battle', round: ROUND, encounter: encounter(run) } : { kind: 'tally' },
};

RULESETS.set(RULES, { ...NEWEST, id: RULES, modes: { ...NEWEST.modes, melee: MELEE } });

/** As it opens. Every player has two of each weapon. */
export function melee(lineUp, salt = '', commander = 'gunner') {
  const setup = {
    rules: RULES,
    mode: 'melee',
    seed: `${lineUp} / ${salt}`,
    commander,
    challenge: null,
    bonus: { money: 0, missiles: 0 },
  };
  const state = createRun(setup);
  for (const { kit } of state.seats) if (kit) for (const weapon of WEAPON_IDS) kit.stock[weapon] = 2;
  return new Duel(state);
}

/** The first turn, on flat ground with no cracks or wind. `tanks` has an x, and anything else, for each seat. */
export function flatMelee(lineUp, tanks) {
  const game = melee(lineUp);
  const { battle } = game;
  Object.assign(battle, {
    terrain: terrainOf(),
    crackCells: [],
    wind: 0,
    walls: 'open',
    nextRootAtMs: Number.MAX_SAFE_INTEGER,
  });
  tanks.forEach((tank, id) => Object.assign(battle.bodies[id], { y: LEVEL }, tank));
  proceed(game.play);
  return game;
}

export const WRECK = { health: 0, lostTo: 'shell' };
