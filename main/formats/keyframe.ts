// What a recording shows without the rules: a picture of the field, and what moved before it.
// It comes from strangers' files and is drawn, so every number is bounded, and an id that this build lacks has a stand-in.
import { CONDITIONS } from '@shared/content/conditions';
import { TINTS } from '@shared/content/cracks';
import { FIELD_WIDTH, LANDSCAPES, MOST_TANKS, TICKS_PER_SECOND, WALL_MODES } from '@shared/content/field';
import { ITEM_IDS } from '@shared/content/items';
import { TIER_IDS } from '@shared/content/rounds';
import { HAZARDS, WEAPON_IDS, type HazardId } from '@shared/content/weapons';
import {
  count,
  damageCauseSchema,
  endCauseSchema,
  idOf,
  powerLevelsSchema,
  runStatsSchema,
} from '@shared/run';
import { z } from 'zod';

/** Only ticks on which the clock ran count. The limit bounds how long a file can take to verify. */
export const LONGEST_RUN_HOURS = 12;
export const tickSchema = count.max(LONGEST_RUN_HOURS * 3600 * TICKS_PER_SECOND);

const knownOr = <Id extends string, StandIn>(ids: readonly Id[], standIn: StandIn) =>
  idOf<string>().transform((id) => ids.find((known) => known === id) ?? standIn);

/** Leaves out the kinds that this build lacks. */
const knownAmong = <Value>(schema: z.ZodType<Value>, most: number) =>
  z
    .array(z.unknown())
    .max(most)
    .transform((items) => items.flatMap((item) => schema.safeParse(item).data ?? []));

const measure = z.number().min(-100_000).max(100_000);
const few = count.max(100);
const at = z.object({ x: measure, y: measure });
const radius = z.number().min(0).max(2000);
const cellId = z.string().max(32);
const tank = count.max(MOST_TANKS - 1);
const tint = z.enum(TINTS);
const weapon = knownOr(WEAPON_IDS, 'basic' as const);
const hazard = knownOr(Object.keys(HAZARDS) as HazardId[], null).nullable();

const objectSchema = z.discriminatedUnion('kind', [
  at.extend({ kind: z.literal('barrel') }),
  at.extend({ kind: z.literal('crate'), ware: z.enum([...WEAPON_IDS, ...ITEM_IDS]) }),
  at.extend({ kind: z.literal('crystal'), tint }),
  at.extend({ kind: z.literal('portal'), to: at }),
  at.extend({ kind: z.literal('mine'), weapon, owner: tank, force: measure, reach: radius }),
  at.extend({ kind: z.literal('well'), exchangesLeft: few }),
]);

const weatherSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('meteors'), marks: z.array(measure).max(100) }),
  z.object({ kind: z.literal('tide'), level: measure, next: measure }),
]);

export const keyframeSchema = z.object({
  round: z.object({
    number: count,
    tier: knownOr(TIER_IDS, 'easy' as const),
    enemyHealth: measure,
    windRange: few,
    walls: knownOr(WALL_MODES, 'open' as const),
    landscape: knownOr(LANDSCAPES, 'hills' as const),
    rank: measure,
    enemyWeapons: z.array(weapon).max(100),
  }),
  player: z.object({
    tank,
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
  cracks: z.array(z.tuple([cellId, few, few, tint, z.boolean(), z.array(cellId).max(8)])).max(10_000),
  tanks: z
    .array(
      at.extend({
        seat: tank,
        team: tank,
        vital: z.boolean(),
        controller: z.enum(['player', 'ai']),
        health: measure,
        maxHealth: measure,
        shield: measure,
        conditions: knownAmong(z.enum(CONDITIONS), 32),
        aim: z.object({ angle: measure, power: measure }),
      }),
    )
    .min(2)
    .max(MOST_TANKS),
  objects: knownAmong(objectSchema, 200),
  weather: weatherSchema.nullable().catch(null),
  wind: z.number().min(-100).max(100),
  pressure: z.number().min(0).max(1),
  crackCount: few,
  tints: z.array(tint).max(8),
  turn: count,
});
export type Keyframe = z.infer<typeof keyframeSchema>;

/** The events that are worth seeing. */
export const sightSchema = z.discriminatedUnion('type', [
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
    hazard,
    owner: tank,
    tint: tint.nullable(),
    at,
    radius,
    reach: radius,
  }),
  z.object({ type: z.literal('beamed'), owner: tank, tint: tint.nullable(), from: at, to: at }),
  z.object({ type: z.literal('cellBurst'), color: tint, at }),
  z.object({
    type: z.literal('damaged'),
    tank,
    by: tank.nullable(),
    amount: measure,
    absorbed: measure,
    cause: knownOr(damageCauseSchema.options, 'shell' as const),
    at,
  }),
  z.object({
    type: z.literal('tankDestroyed'),
    tank,
    cause: knownOr(endCauseSchema.options, 'shell' as const),
    at,
  }),
]);

const pathSchema = z.object({
  id: count,
  weapon,
  hazard,
  owner: tank,
  tint: tint.nullable(),
  generation: count,
  /** The tick of the first point. */
  start: tickSchema,
  points: z.array(z.tuple([z.int(), z.int()])).max(10_000),
});
export type Path = z.infer<typeof pathSchema>;

export const footageSchema = z.object({
  paths: z.array(pathSchema).max(1000),
  sights: z.array(z.tuple([tickSchema, sightSchema])).max(5000),
});
export type Footage = z.infer<typeof footageSchema>;
