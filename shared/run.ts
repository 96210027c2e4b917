// How a run begins and how it ends: the parts of it that outlive the simulation.
import { z } from 'zod';
import { CHALLENGE_IDS } from './content/challenges';
import { COMMANDER_IDS } from './content/commanders';
import { POWER_IDS } from './content/powers';
import { TIER_IDS } from './content/rounds';
import { WEAPON_IDS } from './content/weapons';

export const count = z.int().min(0);

export const MAX_SEED_LENGTH = 64;

export const modeSchema = z.enum(['standard', 'daily', 'seeded', 'challenge', 'training']);
export type Mode = z.infer<typeof modeSchema>;

/** Oldest first. A seed's outcome holds within its ruleset. */
export const RULESET_IDS = [1, 2] as const;
export const NEWEST_RULES = 2;

export const runSetupSchema = z.object({
  rules: count.default(1),
  mode: modeSchema,
  /** As shown to the player; for a Daily run, the UTC date as YYYY-MM-DD. */
  seed: z.string().min(1),
  commander: z.enum(COMMANDER_IDS),
  challenge: z.enum(CHALLENGE_IDS).nullable(),
  bonus: z.object({ money: count, missiles: count }),
});
export type RunSetup = z.infer<typeof runSetupSchema>;

export const runStatsSchema = z.object({
  roundsSurvived: count,
  totalDamageDealt: count,
  enemiesDestroyed: count,
  shotsFired: count,
  shotsHit: count,
  /** From 0 to 100, not rounded. */
  hitRate: z.number().min(0).max(100),
  moneyEarned: count,
  biggestHit: count,
  weaponsUsed: z.array(z.enum(WEAPON_IDS)),
  nukesLaunched: count,
});
export type RunStats = z.infer<typeof runStatsSchema>;

export const roundSummarySchema = z.object({
  round: count,
  difficulty: z.enum(TIER_IDS),
  enemyHealth: count,
  windRange: count,
  shots: count,
  damageDealt: count,
  damageTaken: count,
  /** Hit rewards and the victory bonus together. */
  moneyEarned: count,
  victoryBonus: count,
  cracksSealed: count,
  cracksRuptured: count,
  /** The slot on which the round ended. */
  madness: count,
});
export type RoundSummary = z.infer<typeof roundSummarySchema>;

export const damageCauseSchema = z.enum(['shell', 'fall', 'rupture', 'own-weapon']);
export type DamageCause = z.infer<typeof damageCauseSchema>;

export const endCauseSchema = z.enum([...damageCauseSchema.options, 'madness', 'abandoned', 'graduated']);
export type EndCause = z.infer<typeof endCauseSchema>;

export const powerLevelsSchema = z.record(z.enum(POWER_IDS), count);

export const runResultSchema = z.object({
  setup: runSetupSchema,
  cause: endCauseSchema,
  /** Both tanks were lost in one turn. */
  mutual: z.boolean(),
  stats: runStatsSchema,
  finalDifficulty: z.enum(TIER_IDS),
  longestWinStreak: count,
  powers: powerLevelsSchema,
  rounds: z.array(roundSummarySchema),
});
export type RunResult = z.infer<typeof runResultSchema>;
