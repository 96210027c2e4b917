// Between the view and a keyframe.
import type { Keyframe } from '@main/formats/keyframe';
import { NO_ARMOUR } from '@main/sim/artillery/shot';
import { nextLevel } from '@main/sim/view/playerView';
import { CRACKS } from '@shared/content/cracks';
import { WALLS } from '@shared/content/field';
import type { PowerId, PowerLevels } from '@shared/content/powers';
import { TIERS } from '@shared/content/rounds';
import type { BattleView, RunView } from '@shared/view';

const hundredths = (value: number): number => Math.round(value * 100) / 100;

export function keyframeOf({ round, player, stats }: RunView, battle: BattleView): Keyframe {
  const { number, tier, enemyHealth, windRange, walls, landscape, rank, enemyWeapons } = round;
  const { tank, money, madness, swirlsPaid, greenDice, nerve, powers } = player;
  const { objects, weather, wind, crackCount, tints, turn } = battle;
  const heights = battle.terrain.surface.map(Math.round);
  return {
    round: { number, tier, enemyHealth, windRange, walls, landscape, rank, enemyWeapons: [...enemyWeapons] },
    player: {
      tank,
      money,
      madness,
      swirlsPaid,
      greenDice,
      nerve,
      powers: Object.fromEntries(Object.entries(powers).filter(([, level]) => level > 0)),
    },
    stats: { ...stats, hitRate: hundredths(stats.hitRate) },
    surfaceSteps: heights.map((height, x) => height - (heights[x - 1] ?? 0)),
    cracks: Object.values(battle.cracks).map(({ id, x, y, color, isRoot, parentIds }) => [
      id,
      x,
      y,
      color,
      isRoot,
      parentIds,
    ]),
    tanks: battle.tanks.map(
      ({ seat, team, vital, controller, x, y, health, maxHealth, shield, conditions, aim }) => ({
        seat,
        team,
        vital,
        controller,
        x: Math.round(x),
        y: Math.round(y),
        health,
        maxHealth,
        shield,
        conditions: [...conditions],
        aim: { angle: Math.round(aim.angle), power: Math.round(aim.power) },
      }),
    ),
    objects: [...objects],
    weather,
    wind,
    pressure: hundredths(battle.pressure),
    crackCount,
    tints,
    turn,
  };
}

export type Still = Pick<RunView, 'round' | 'player' | 'stats'> & { battle: BattleView };

/** What a keyframe does not hold is taken from `blank`, or shown as empty. */
export function stillOf(keyframe: Keyframe, blank: RunView): Still {
  const { round, player, stats, surfaceSteps, cracks, tanks, ...gauges } = keyframe;
  let height = 0;
  const cells = cracks.map(([id, x, y, color, isRoot, parentIds]) => ({
    id,
    x,
    y,
    color,
    isRoot,
    parentIds,
    whispering: false,
    burning: false,
  }));
  const powers = Object.entries(blank.player.powers).map(([power]) => [
    power,
    player.powers[power as PowerId] ?? 0,
  ]);
  return {
    round: { ...blank.round, ...round, weather: gauges.weather?.kind ?? null },
    stats,
    player: {
      ...blank.player,
      ...player,
      tank: Math.min(player.tank, tanks.length - 1),
      powers: Object.fromEntries(powers) as PowerLevels,
      nextLevel: nextLevel(player),
      arcTicks: 0,
    },
    battle: {
      ...gauges,
      terrain: { surface: surfaceSteps.map((step) => (height += step)), slabs: {}, fallen: 0 },
      cracks: Object.fromEntries(cells.map((cell) => [cell.id, cell])),
      wholeCracks: [],
      crackLimit: CRACKS.limit,
      walls: WALLS[round.walls],
      tanks: tanks.map((tank) => ({
        ...tank,
        enemy: tank.controller === 'ai' ? round.tier : null,
        dreadDice: tank.controller === 'ai' ? TIERS[round.tier].dice : 0,
        armour: NO_ARMOUR,
        parachuting: false,
        trail: [],
        ranging: [],
        intent: null,
      })),
      shells: [],
      fuel: 0,
      sealRewardsLeft: 0,
    },
  };
}
