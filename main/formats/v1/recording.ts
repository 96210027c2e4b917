// A recording, in version 1: commands, and checkpoints with a keyframe and what moved before it.
import { z } from 'zod';
import { count, damageCause, endCause, item, power, tier, tint, walls, ware, weapon } from './ids';
import { powersSchema, statsSchema } from './run';

const tick = count.max(12 * 3600 * 60);
const measure = z.number().min(-100_000).max(100_000);
const few = count.max(100);
const cellId = z.string().max(32);
const at = z.object({ x: measure, y: measure });
const tank = count.max(15);

const command = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['startRound', 'crackDown', 'acceptRoll', 'continue', 'abandon']) }),
  z.strictObject({ type: z.enum(['buy', 'undoBuy']), ware }),
  z.strictObject({ type: z.literal('roll'), black: count.max(3) }),
  z.strictObject({ type: z.literal('reroll'), die: count }),
  z.strictObject({ type: z.literal('drive'), direction: z.literal([-1, 1]) }),
  z.strictObject({ type: z.literal('useItem'), item }),
  z.strictObject({ type: z.literal('levelUp'), power }),
  z.strictObject({
    type: z.literal('fire'),
    weapon,
    angle: z.number().min(0).max(180),
    power: z.number().min(0).max(100),
    tint: tint.optional(),
  }),
]);

const keyframe = z.object({
  round: z.object({
    number: count,
    tier,
    enemyHealth: measure,
    windRange: few,
    walls,
    landscape: z.enum(['hills', 'canyon', 'mesa', 'peak', 'dunes', 'terraces']),
    rank: measure,
    enemyWeapons: z.array(weapon).max(100),
  }),
  player: z.object({
    money: count,
    madness: few,
    swirlsPaid: few,
    greenDice: few,
    nerve: few,
    powers: powersSchema,
  }),
  stats: statsSchema,
  surfaceSteps: z.array(z.int().min(-10_000).max(10_000)).length(1600),
  cracks: z.array(z.tuple([cellId, few, few, tint, z.boolean(), z.array(cellId).max(8)])).max(10_000),
  tanks: z
    .array(
      at.extend({
        controller: z.enum(['player', 'ai']),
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
  tints: z.array(tint).max(8),
  turn: count,
});
export type Keyframe = z.infer<typeof keyframe>;

const sight = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('fired'),
    tank,
    weapon,
    angle: measure,
    power: measure,
    tint: tint.nullable(),
    successes: few,
    at,
  }),
  z.object({
    type: z.literal('blast'),
    weapon,
    owner: tank,
    tint: tint.nullable(),
    at,
    radius: z.number().min(0).max(2000),
  }),
  z.object({ type: z.literal('beamed'), owner: tank, tint: tint.nullable(), from: at, to: at }),
  z.object({ type: z.literal('cellBurst'), color: tint, at }),
  z.object({ type: z.literal('damaged'), tank, amount: measure, absorbed: measure, cause: damageCause, at }),
  z.object({ type: z.literal('tankDestroyed'), tank, cause: endCause, at }),
]);

const path = z.object({
  id: count,
  weapon,
  owner: tank,
  tint: tint.nullable(),
  generation: count,
  start: tick,
  points: z.array(z.tuple([z.int(), z.int()])).max(10_000),
});

export const actionSchema = z.object({
  paths: z.array(path).max(1000),
  sights: z.array(z.tuple([tick, sight])).max(5000),
});
export type Action = z.infer<typeof actionSchema>;

export const stepSchema = z.object({ tick, command });
export const checkpointSchema = z.object({
  tick,
  check: z.string().max(128),
  action: actionSchema,
  keyframe: keyframe.nullable(),
});
