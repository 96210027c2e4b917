// A round's ground and sky, which come from the seed and the round's number alone.
import { CRACKS } from '@shared/content/cracks';
import { FIELD_WIDTH } from '@shared/content/field';
import type { Scenery } from '@shared/content/objects';
import { gravityOf, NO_HANDICAP, PAY } from '@shared/content/versus';
import { WEATHERS } from '@shared/content/weather';
import { lerp } from '@shared/math';
import type { RoundBrief } from '@shared/view';
import type { Encounter } from '../../model/mode';
import { seededStream, type Ruled } from '../../model/play';
import type { RunState } from '../../model/state';
import { pick, randomInt, shuffled, type Stream } from '../../random';
import { contourOf, generateTerrain, levelStarts, terrainOf } from '../../terrain/landscapes';
import { isDraft, lineUpOf, optionsOf, seatIds } from './match';
import { turnOrder } from './standings';

const SCENERY: readonly Scenery[] = ['barrel', 'barrel', 'barrel', 'crate', 'crate', 'crystal', 'portal'];
/** More than a whole draft could take away. */
const DRAFT_HEALTH = 100_000;
/** A crowd stands nearer the edges than a pair does, on smaller pads, so that the landscape keeps its shape. */
const CROWD = {
  inset: { min: 90, max: 150 },
  pads: { pad: 38, blend: 58, mostHeightGap: 130, openSlope: 1.2 },
};

export function brief({ rules, state }: Ruled, round: number): RoundBrief {
  const options = optionsOf(state);
  const stream = seededStream(state.setup, 'setting', round);
  // All three are always drawn, so that fixing one changes no other.
  const landscape = pick(stream, rules.pools.landscapes);
  const walls = pick(stream, rules.pools.walls);
  const weather = pick(stream, WEATHERS);
  const orDrawn = <Id extends string>(option: Id | 'random', drawn: Id): Id =>
    option === 'random' ? drawn : option;
  return {
    number: round,
    // A rival with dice and a purse is about as dangerous as this enemy, which is what the bots go by.
    tier: 'hard+',
    enemyHealth: options.health,
    enemyWeapons: [rules.sidearm],
    windRange: options.wind,
    rank: options.cracks ? rules.rounds(round).rank : 0,
    landscape: orDrawn(options.landscape, landscape),
    walls: orDrawn(options.walls, walls),
    weather: options.weather === 'none' ? null : orDrawn(options.weather, weather),
    scenery: options.objects ? SCENERY : [],
  };
}

function layOut(
  { landscape }: RoundBrief,
  count: number,
  stream: Stream,
): ReturnType<typeof generateTerrain> {
  if (count === 2) return generateTerrain(landscape, stream);
  const inset = randomInt(stream, CROWD.inset.min, CROWD.inset.max);
  const starts = Array.from({ length: count }, (_, index) =>
    Math.round(lerp(inset, FIELD_WIDTH - inset, index / (count - 1))),
  );
  const contour = contourOf(landscape, stream, FIELD_WIDTH / 2);
  return { terrain: terrainOf(levelStarts(contour, starts, CROWD.pads)), starts };
}

export const handicapOf = ({ setup }: RunState, seat: number): number =>
  (lineUpOf(setup).seats[seat]?.handicap ?? NO_HANDICAP) / NO_HANDICAP;

export function encounter(run: Ruled, round: number): Encounter {
  const { state } = run;
  const { arms, health, cracks, friendlyFire } = optionsOf(state);
  const briefed = brief(run, round);
  const { terrain, starts } = layOut(
    briefed,
    state.seats.length,
    seededStream(state.setup, 'terrain', round),
  );
  const places = shuffled(seededStream(state.setup, 'starts', round), starts);
  return {
    terrain,
    enemies: [],
    bodies: seatIds(state).map((seat) => ({
      seat,
      x: places[seat] ?? 0,
      health: isDraft(state) ? DRAFT_HEALTH : Math.round(health * handicapOf(state, seat)),
    })),
    terms: {
      windRange: briefed.windRange,
      rank: briefed.rank,
      moneyMultiplier: arms === 'shop' ? PAY.damageMultiplier : 0,
      victoryBonus: 0,
      order: turnOrder(state, round),
    },
    openingRoots: cracks ? CRACKS.openingRoots : 0,
    laws: { gravity: gravityOf(optionsOf(state)), sparesAllies: !friendlyFire },
  };
}
