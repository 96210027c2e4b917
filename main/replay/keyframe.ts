// A picture of the field that needs no rules to be drawn. It is a stored format, and comes from
// strangers' files, so it is kept apart from the view and every number in it is bounded.
import { NO_ARMOUR } from '@main/sim/artillery/shot';
import { TINTS } from '@shared/content/cracks';
import { FIELD_WIDTH, LANDSCAPES, WALL_MODES } from '@shared/content/field';
import { TIER_IDS } from '@shared/content/rounds';
import { WEAPON_IDS } from '@shared/content/weapons';
import { count, powerLevelsSchema, runStatsSchema } from '@shared/run';
import type { BattleView, RunView } from '@shared/view';
import { z } from 'zod';

export const measure = z.number().min(-100_000).max(100_000);
const few = count.max(100);
const cellId = z.string().max(32);

export const keyframeSchema = z.object({
  round: z.object({
    number: count,
    tier: z.enum(TIER_IDS),
    enemyHealth: measure,
    windRange: few,
    walls: z.enum(WALL_MODES),
    landscape: z.enum(LANDSCAPES),
    rank: measure,
    enemyWeapons: z.array(z.enum(WEAPON_IDS)).max(100).readonly(),
  }),
  player: z.object({
    money: count,
    madness: few,
    swirlsPaid: few,
    greenDice: few,
    nerve: few,
    powers: powerLevelsSchema,
  }),
  stats: runStatsSchema,
  /** Each column's height as a whole step from the one before, which packs to almost nothing. */
  surfaceSteps: z.array(z.int().min(-10_000).max(10_000)).length(FIELD_WIDTH),
  /** Id, x, y, colour, whether it is a root, and parents. */
  cracks: z
    .array(z.tuple([cellId, few, few, z.enum(TINTS), z.boolean(), z.array(cellId).max(8)]))
    .max(10_000),
  tanks: z
    .array(
      z.object({
        controller: z.enum(['player', 'ai']),
        x: measure,
        y: measure,
        health: measure,
        maxHealth: measure,
        shield: measure,
        aim: z.object({ angle: measure, power: measure }),
      }),
    )
    .min(2)
    .max(16),
  wind: z.number().min(-100).max(100),
  pressure: z.number().min(0).max(1),
  crackCount: few,
  tints: z.array(z.enum(TINTS)).max(8),
  turn: count,
});
export type Keyframe = z.infer<typeof keyframeSchema>;

const hundredths = (value: number): number => Math.round(value * 100) / 100;

export function keyframeOf({ round, player, stats }: RunView, battle: BattleView): Keyframe {
  const { money, madness, swirlsPaid, greenDice, nerve, powers } = player;
  const { wind, crackCount, tints, turn } = battle;
  const heights = battle.terrain.surface.map(Math.round);
  return {
    round,
    player: { money, madness, swirlsPaid, greenDice, nerve, powers },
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
    tanks: battle.tanks.map(({ controller, x, y, health, maxHealth, shield, aim }) => ({
      controller,
      x: Math.round(x),
      y: Math.round(y),
      health,
      maxHealth,
      shield,
      aim: { angle: Math.round(aim.angle), power: Math.round(aim.power) },
    })),
    wind,
    pressure: hundredths(battle.pressure),
    crackCount,
    tints,
    turn,
  };
}

export type Scene = Pick<RunView, 'round' | 'player' | 'stats'> & { battle: BattleView };

/** What a keyframe does not hold is shown as empty. */
export function sceneOf(keyframe: Keyframe, start: RunView): Scene {
  const { round, player, stats, surfaceSteps, cracks, tanks, ...gauges } = keyframe;
  let height = 0;
  const cells = cracks.map(([id, x, y, color, isRoot, parentIds]) => ({
    id,
    x,
    y,
    color,
    isRoot,
    parentIds,
  }));
  return {
    round,
    stats,
    player: { ...start.player, ...player, powers: { ...start.player.powers, ...player.powers }, arcTicks: 0 },
    battle: {
      ...gauges,
      terrain: { surface: surfaceSteps.map((step) => (height += step)), slabs: {}, fallen: 0 },
      cracks: Object.fromEntries(
        cells.map((cell) => [cell.id, { ...cell, whispering: false, burning: false }]),
      ),
      tanks: tanks.map((tank, seat) => ({
        ...tank,
        seat,
        team: seat,
        vital: true,
        enemy: null,
        armour: NO_ARMOUR,
        parachuting: false,
        trail: [],
        intent: null,
      })),
      wholeCracks: [],
      shells: [],
      fuel: 0,
      sealRewardsLeft: 0,
    },
  };
}
