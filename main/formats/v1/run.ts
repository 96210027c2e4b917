// How a run began and ended, in version 1.
import { z } from 'zod';
import { challenge, commander, count, endCause, power, tier, weapon } from './ids';

/** A typed seed has at most 64 characters, which lower case may treble. */
const LONGEST_SEED = 192;
/** More than 12 hours of play can hold. */
const MOST_ROUNDS = 10_000;

export const setupSchema = z.object({
  mode: z.enum(['standard', 'daily', 'seeded', 'challenge', 'training']),
  seed: z.string().min(1).max(LONGEST_SEED),
  commander,
  challenge: challenge.nullable(),
  bonus: z.object({ money: count, missiles: count }),
});

export const statsSchema = z.object({
  roundsSurvived: count,
  totalDamageDealt: count,
  enemiesDestroyed: count,
  shotsFired: count,
  shotsHit: count,
  hitRate: z.number().min(0).max(100),
  moneyEarned: count,
  biggestHit: count,
  weaponsUsed: z.array(weapon).max(weapon.options.length),
  nukesLaunched: count,
});

export const summarySchema = z.object({
  round: count,
  difficulty: tier,
  enemyHealth: count,
  windRange: count,
  shots: count,
  damageDealt: count,
  damageTaken: count,
  moneyEarned: count,
  victoryBonus: count,
  cracksSealed: count,
  cracksRuptured: count,
  madness: count,
});
export const roundsSchema = z.array(summarySchema).max(MOST_ROUNDS);

export const powersSchema = z.record(power, count);

export const resultSchema = z.object({
  setup: setupSchema,
  cause: endCause,
  mutual: z.boolean(),
  stats: statsSchema,
  finalDifficulty: tier,
  longestWinStreak: count,
  powers: powersSchema,
  rounds: roundsSchema,
});
export type Result = z.infer<typeof resultSchema>;
