// All that lasts for one round.
import type { WeaponId } from '@shared/content/weapons';
import type { Weather } from '@shared/content/weather';
import type { Point } from '@shared/math';
import { count, idOf, roundSummarySchema } from '@shared/run';
import { z } from 'zod';
import { aimSchema, battlefieldSchema, hullSchema, pointSchema } from '../artillery/battlefield';
import { shotSchema } from '../artillery/shot';
import { formSchema, fraySchema, mindSchema } from './foe';

const bodySchema = hullSchema.extend({
  fuel: count,
  aim: aimSchema,
  trail: z.array(z.number()),
  /** Replaced, never changed. */
  ranging: z
    .array(
      z.object({
        target: count,
        aim: aimSchema,
        trail: z.array(z.number()),
        at: pointSchema,
        miss: z.number().nullable(),
      }),
    )
    .readonly(),
  /** In a Descent: what it is drawn as, and if it is an enemy that acts by deeds, all that it keeps. */
  form: formSchema.optional(),
  mind: mindSchema.optional(),
});
export type Body = z.infer<typeof bodySchema>;

export const freshBody = ({ x, y }: Point, seat: number, team: number, health: number): Body => ({
  x,
  y,
  seat,
  team,
  vital: true,
  health,
  maxHealth: health,
  shield: 0,
  conditions: [],
  lostTo: null,
  fuel: 0,
  aim: { angle: 45, power: 60 },
  trail: [],
  ranging: [],
});

/** One seat's part in the round. */
const boutSchema = z.object({
  /** Reset as its turn begins. */
  turn: z.object({
    stoppedAtSwirl: z.boolean(),
    itemUsed: z.boolean(),
    tintSwitched: z.boolean(),
    /** A Rangefinder shows the whole arc. */
    ranged: z.boolean(),
    whisperingIds: z.array(z.string()),
  }),
  sealRewardsLeft: count,
  sedated: z.boolean(),
  summary: roundSummarySchema,
});
export type Bout = z.infer<typeof boutSchema>;

export const freshTurn = (whisperingIds: string[] = []): Bout['turn'] => ({
  stoppedAtSwirl: false,
  itemUsed: false,
  tintSwitched: false,
  ranged: false,
  whisperingIds,
});

const stepSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['exchange', 'mines', 'weather', 'growth', 'verdict', 'hold', 'volley']) }),
  z.object({ do: z.enum(['turn', 'whisper', 'overload', 'levelUp']), seat: count }),
  /** One of the mode's own, which it takes whether or not the seat that it is `of` still stands. */
  z.object({ do: z.literal('own'), deed: idOf<string>(), of: count.optional() }),
  z.object({ do: z.literal('dread'), seat: count, dice: count.max(100) }),
]);
export type Step = z.infer<typeof stepSchema>;

/** `winner` is a team; null when no one has won. */
const outcomeSchema = z.object({ winner: count.nullable() });
export type Outcome = z.infer<typeof outcomeSchema>;

/** What a mode sets for a round, and the rules then read. */
const termsSchema = z.object({
  windRange: count,
  rank: count,
  moneyMultiplier: z.number(),
  victoryBonus: count,
  /** The seats, in the order of their turns. */
  order: z.array(count),
  /** In place of the usual time to overload, and the usual pause after the last blow. */
  roundMs: count.min(1).optional(),
  finaleTicks: count.optional(),
});
export type Terms = z.infer<typeof termsSchema>;

const weatherSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('meteors'), marks: z.array(z.number()) }),
  z.object({ kind: z.literal('tide'), level: z.number(), next: z.number() }),
]) satisfies z.ZodType<Weather>;

export const battleSchema = battlefieldSchema.extend({
  bodies: z.array(bodySchema).min(2),
  /** By seat. */
  bouts: z.array(boutSchema),
  terms: termsSchema,
  weather: weatherSchema.nullable(),
  /** What follows the present phase, first first. Interruptions are put in front, and once it is empty an exchange begins. */
  agenda: z.array(stepSchema),
  /** From a `hold` until its `volley`: the firings that wait. No view shows them. */
  held: z
    .array(
      z.object({ owner: count, weapon: idOf<WeaponId>(), aim: aimSchema, charge: shotSchema.shape.charge }),
    )
    .optional(),
  /** How many exchanges have begun. In each, every living seat has one turn. */
  exchange: count,
  outcome: outcomeSchema.nullable(),
  /** Time spent on the round clock, which sets the pressure. */
  clockMs: z.number().min(0),
  nextRootAtMs: z.number(),
  fray: fraySchema.optional(),
});
export type Battle = z.infer<typeof battleSchema>;
