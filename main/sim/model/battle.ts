// All that lasts for one round.
import { count, roundSummarySchema } from '@shared/run';
import { z } from 'zod';
import { aimSchema, battlefieldSchema, hullSchema } from '../artillery/battlefield';

const bodySchema = hullSchema.extend({
  /** A seat is out once it has no vital body left. */
  vital: z.boolean(),
  maxHealth: count,
  fuel: count,
  aim: aimSchema,
  trail: z.array(z.number()),
});
export type Body = z.infer<typeof bodySchema>;

/** One seat's part in the round. */
const boutSchema = z.object({
  /** Reset as its turn begins. */
  turn: z.object({
    stoppedAtSwirl: z.boolean(),
    itemUsed: z.boolean(),
    tintSwitched: z.boolean(),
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
  whisperingIds,
});

const stepSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['exchange', 'growth', 'verdict']) }),
  z.object({ do: z.enum(['turn', 'whisper', 'overload', 'levelUp']), seat: count }),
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
});
export type Terms = z.infer<typeof termsSchema>;

export const battleSchema = battlefieldSchema.extend({
  bodies: z.array(bodySchema).min(2),
  /** By seat. */
  bouts: z.array(boutSchema),
  terms: termsSchema,
  /** What follows the present phase, first first. Interruptions are put in front, and once it is empty an exchange begins. */
  agenda: z.array(stepSchema),
  /** How many exchanges have begun. In each, every living seat has one turn. */
  exchange: count,
  outcome: outcomeSchema.nullable(),
  /** Time spent on the round clock, which sets the pressure. */
  clockMs: z.number().min(0),
  crackTimeMs: z.number().min(0),
  nextRootAtMs: z.number(),
});
export type Battle = z.infer<typeof battleSchema>;
