// All that lasts for a match, beside its seats' kits.
import type { WeaponId } from '@shared/content/weapons';
import { count, idOf } from '@shared/ids';
import { bestShotSchema, matchRoundSchema } from '@shared/matchRun';
import { z } from 'zod';

const cardSchema = z.object({
  score: z.int(),
  kills: count,
  damage: count,
  round: z.object({
    points: z.object({ kill: z.int(), round: z.int(), ownGoal: z.int(), damage: z.int(), madness: z.int() }),
    kills: count,
    damage: count,
  }),
  allowance: z.object({ wage: count, grant: count, interest: count }),
  /** Its claim to each award. */
  feats: z.object({ 'longest-hit': count, 'biggest-hit': count, 'worst-own-goal': count, maddest: count }),
  /** Its slot when its madness was last counted. */
  lastMadness: count,
});
/** One seat's scorecard. */
export type Card = z.infer<typeof cardSchema>;

export const matchSchema = z.object({
  /** By seat. */
  cards: z.array(cardSchema),
  /** Those that are over. */
  rounds: z.array(matchRoundSchema),
  /** These two are of the round: the turns that have begun, and the exchanges that have begun at full pressure. */
  turns: count,
  overtime: count,
  /** For the decision at hand, if it is timed. */
  ticksLeft: count,
  spread: z.array(z.object({ weapon: idOf<WeaponId>(), takenBy: count.nullable() })),
  /** The field as the last shot was fired, in case that proves the best. */
  backdrop: bestShotSchema.pick({ tick: true, surface: true, tanks: true }).nullable(),
  bestShot: bestShotSchema.nullable(),
});
export type Match = z.infer<typeof matchSchema>;
