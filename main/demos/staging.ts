// Sets a scene up as a battle of its own, in a mode that never ends it.
import type { WareId } from '@shared/commands';
import { cellCentre, GRID } from '@shared/content/cracks';
import { FIELD_HEIGHT } from '@shared/content/field';
import { SWIRLS } from '@shared/content/madness';
import { sinDegrees, sum } from '@shared/math';
import { standardSetup } from '../bots';
import { bodyOf } from '../sim/artillery/battlefield';
import { gridOf, type CrackCell } from '../sim/cracks/graph';
import { addCell } from '../sim/cracks/growth';
import type { Battle, Body } from '../sim/model/battle';
import type { Mode } from '../sim/model/mode';
import { actorOf, seatOf, type Actor } from '../sim/model/play';
import type { Ruleset } from '../sim/model/ruleset';
import { briefOf, onePlayer } from '../sim/modes/duel';
import { createStream } from '../sim/random';
import { createState } from '../sim/run/create';
import { terrainOf } from '../sim/terrain/landscapes';
import { surfaceAt } from '../sim/terrain/terrain';
import { FOE_X, PLAYER_X, type Crack, type Post, type Scene } from './scene';

export const FOE = 1;
const FLOOR = FIELD_HEIGHT - 120;
const RIPPLE = { height: 3, degreesPerUnit: 1.7 };
const STOCK = 9;

const modeFor = ({ relief = [], player, foe }: Scene): Mode => ({
  seats: onePlayer,
  effects: () => [],
  brief: ({ rules }, round) =>
    briefOf(round, rules.rounds(1), { landscape: 'hills', walls: 'open', weather: null, scenery: [] }),
  next: ({ rules }) => ({
    kind: 'battle',
    round: 1,
    encounter: {
      terrain: terrainOf(
        (x) =>
          FLOOR + RIPPLE.height * sinDegrees(x * RIPPLE.degreesPerUnit) - sum(relief.map((rise) => rise(x))),
      ),
      enemies: [{ team: 1, id: 'hard', weapons: [rules.sidearm], force: 1 }],
      bodies: [player?.x ?? PLAYER_X, foe?.x ?? FOE_X].map((x, seat) => ({
        seat,
        x,
        health: rules.tuning.playerHealth,
      })),
      terms: { windRange: 0, rank: 0, moneyMultiplier: 0, victoryBonus: 0, order: [0] },
      openingRoots: 0,
    },
  }),
  outcome: () => null,
});

/** A zigzag of one cell to a column, which follows the surface. */
function layCrack(battle: Battle, { tint, from, to, depth = 0 }: Crack): void {
  const [first, last] = [Math.floor(from / GRID.cellSize), Math.floor(to / GRID.cellSize)];
  const grid = gridOf(battle.crackCells);
  let tip: CrackCell | undefined;
  for (let step = 0; step <= Math.abs(last - first); step++) {
    const x = first + step * Math.sign(last - first);
    const topRow = Math.ceil(surfaceAt(battle.terrain, cellCentre({ x, y: 0 }).x) / GRID.cellSize - 0.5);
    const y = topRow + depth + Number(step % 3 === 1);
    tip = addCell(battle, grid, { x, y }, tip ?? tint, createStream('demonstration'));
  }
}

function man(body: Body, { health = 1, shield = 0 }: Post = {}): void {
  Object.assign(body, { health: Math.round(health * body.maxHealth), shield, fuel: 0 });
}

/** The player has no powers, no Nerve and no level still to gain, so nothing but the ware shows. */
export function stageScene(ruleset: Ruleset, scene: Scene, ware: WareId): Actor {
  const setup = standardSetup('demonstration');
  const rules = { ...ruleset, modes: { ...ruleset.modes, [setup.mode]: modeFor(scene) } };
  const state = createState(rules, setup);
  const actor = actorOf({ rules, state, events: [] }, 0);
  const { battle, kit } = actor;
  seatOf(state, 0).effects = [];
  Object.assign(kit, {
    stock: { [ware]: STOCK },
    madness: scene.madness ?? kit.madness,
    nerve: 0,
    swirlsReached: SWIRLS.length,
    swirlsPaid: SWIRLS.length,
  });
  battle.wind = scene.wind ?? 0;
  man(actor.tank, scene.player);
  man(bodyOf(battle, FOE), scene.foe);
  for (const crack of scene.cracks ?? []) layCrack(battle, crack);
  return actor;
}
