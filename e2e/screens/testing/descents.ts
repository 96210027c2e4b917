// Descents that are under way, or over, for the screens that show one.
import { applyCommand, createRun, isWaiting, runOf, tick, type RunState } from '@main/sim';
import { swirlsUpTo } from '@main/sim/madness/track';
import type { Scene } from '@main/sim/model/descent';
import { give } from '@main/sim/modes/descent/boons';
import { drawMap } from '@main/sim/modes/descent/map';
import { travellerOf, type Traveller } from '@main/sim/modes/descent/traveller';
import { createStream } from '@main/sim/random';
import { moveOn } from '@main/sim/run/stops';
import type { FinishedRun } from '@main/storage/runs';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS, RELICS } from '@shared/content/descent/relics';
import { NEWEST_RULES } from '@shared/content/modes';
import { advance, findShot } from '../../support';

interface Underway {
  act?: number;
  /** How many nodes of that act have been entered. */
  stops?: number;
  depth?: number;
  madness?: number;
  /** A full rack and belt, and many relics. */
  isLaden?: boolean;
  /** What is to be decided next, in turn. By default, the map. */
  scenes?: (traveller: Traveller) => Scene[];
}

/** Notes the nodes as entered and their fights as won, without playing them. */
function travel({ descent }: Traveller, act: number, stops: number): void {
  Object.assign(descent, { act, map: drawMap(act, createStream(`tour ${act}`)) });
  let node = descent.map[1];
  for (let stop = 0; stop < stops && node; stop++) {
    const { id, kind, fight, next } = node;
    descent.route.push({ act, node: id, kind });
    const figures = {
      exchanges: 4,
      hullLost: 12,
      hull: 95 - stop * 8,
      madness: act * 5 + (stop >> 1),
      rolls: 4,
      blackRolls: 3,
    };
    if (fight)
      descent.fights.push({
        act,
        kind: fight.kind,
        enemies: fight.enemies,
        won: true,
        goalMet: false,
        ...figures,
      });
    node = descent.map.find((each) => each.id === next[stop % next.length]);
  }
}

function load(traveller: Traveller): void {
  const { rig, kit, state } = traveller;
  const relics = RELIC_IDS.filter(
    (id, place) => place % 4 === 0 && RELICS[id].rarity !== 'boss' && !RELICS[id].gives,
  );
  give(traveller, [
    ...relics.map((id) => ({ kind: 'relic', id }) as const),
    ...(['heavy-roller', 'beam', 'void-shell'] as const).map((id) => ({ kind: 'weapon', id }) as const),
    ...(['shield', 'fuel'] as const).map((id) => ({ kind: 'item', id }) as const),
  ]);
  for (const own of state.seats[0].effects) if (relics.includes(own.id)) own.tally = 7 + own.id.length * 3;
  Object.assign(rig.rack[1], { sockets: 3, mods: MOD_IDS.slice(0, 2) });
  Object.assign(rig.rack[4], { sockets: 2, mods: ['hex', 'gyro'] });
  rig.spare = ['magazine', 'drill'];
  kit.money = 2450;
}

export function descentScene({
  act = 1,
  stops = 0,
  depth = 0,
  madness = 1,
  isLaden,
  scenes,
}: Underway = {}): RunState {
  const state = createRun({
    rules: NEWEST_RULES,
    mode: 'descent',
    seed: 'TOUR-2345',
    commander: 'gunner',
    challenge: null,
    bonus: { money: 0, missiles: 0 },
    descent: { kind: 'standard', depth, gentle: false, locked: [], relics: [] },
  });
  const traveller = travellerOf({ ...runOf(state), events: [] });
  for (let each = 1; each <= act; each++) travel(traveller, each, each < act ? Infinity : stops);
  if (isLaden) load(traveller);
  if (stops > 0) traveller.descent.hull = 64;
  const swirls = swirlsUpTo(madness);
  Object.assign(traveller.kit, { madness, swirlsReached: swirls, swirlsPaid: swirls });
  traveller.descent.scenes = scenes?.(traveller) ?? [];
  moveOn(traveller, { kind: 'tally' });
  return state;
}

/** The shot that wins the last fight has been fired. A Lobber stands in for the boss. */
export function lastShot(madness: number): RunState {
  const fight = { kind: 'boss', enemies: ['lobber'], aim: null, goal: null, reward: 'relic' } as const;
  const state = descentScene({
    act: 3,
    stops: 8,
    madness,
    isLaden: true,
    scenes: () => [{ kind: 'fight', fight }],
  });
  while (state.phase.kind !== 'roll') tick(state);
  Object.assign(state.battle.bodies[1], { health: 1, shield: 0 });
  state.phase = { kind: 'aim', seat: 0, dice: [{ kind: 'black', face: 'success' }] };
  applyCommand(
    state,
    findShot(state, (_, { battle }) => battle.bodies[1].health === 0 && battle.bodies[0].health > 0),
  );
  return state;
}

/** Given up in the second act, at the last Depth. */
export function finishedDescent(): FinishedRun {
  const state = descentScene({ act: 2, stops: 5, depth: DEPTH_IDS.length, madness: 12, isLaden: true });
  advance(state, { type: 'abandon' });
  while (!isWaiting(state)) tick(state);
  return {
    timestamp: Date.UTC(2025, 8, 30),
    board: 'descent',
    fixedSeed: false,
    name: 'W'.repeat(16),
    result: state.phase.result,
  };
}
