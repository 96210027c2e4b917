// How a run begins and how it ends: the parts of it that outlive the simulation.
import { z } from 'zod';
import type { ChallengeId } from './content/challenges';
import type { CommanderId } from './content/commanders';
import type { ItemId } from './content/items';
import { MAX_SEED_LENGTH, type ModeId } from './content/modes';
import type { PowerId } from './content/powers';
import type { TierId } from './content/rounds';
import type { WeaponId } from './content/weapons';
import { descentResultSchema, descentSetupSchema } from './descentRun';
import { count, idOf } from './ids';
import { matchResultSchema, matchSetupSchema } from './matchRun';

export { count, idOf };

/** More than there can be of any kind of thing in a run. */
const MOST = { ids: 1000, rounds: 10_000 };

export const countsOf = <Id extends string>() =>
  z.partialRecord(idOf<Id>(), count).refine((counts) => Object.keys(counts).length <= MOST.ids);

export const runSetupSchema = z.object({
  rules: count,
  mode: idOf<ModeId>(),
  /** As shown to the player; for a Daily run, the UTC date as YYYY-MM-DD. */
  seed: z
    .string()
    .min(1)
    .max(3 * MAX_SEED_LENGTH),
  commander: idOf<CommanderId>(),
  challenge: idOf<ChallengeId>().nullable(),
  bonus: z.object({ money: count, missiles: count }),
  descent: descentSetupSchema.optional(),
  match: matchSetupSchema.optional(),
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
  weaponsUsed: z.array(idOf<WeaponId>()).max(MOST.ids),
  nukesLaunched: count,
});
export type RunStats = z.infer<typeof runStatsSchema>;

export const roundSummarySchema = z.object({
  round: count,
  difficulty: idOf<TierId>(),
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
  /** How far to the right, and how far above, the nearest foe started. Version 1 did not keep these. */
  range: z.int().optional(),
  rise: z.int().optional(),
});
export type RoundSummary = z.infer<typeof roundSummarySchema>;

export const damageCauseSchema = z.enum(['shell', 'fall', 'rupture', 'own-weapon', 'weather']);
export type DamageCause = z.infer<typeof damageCauseSchema>;

export const endCauseSchema = z.enum([
  ...damageCauseSchema.options,
  'madness',
  'abandoned',
  'graduated',
  'won',
]);
export type EndCause = z.infer<typeof endCauseSchema>;

export const powerLevelsSchema = countsOf<PowerId>();

/** What was done with each weapon and item. */
export const ledgerSchema = z.object({
  /** Packs, less those taken back. */
  bought: countsOf<WeaponId | ItemId>(),
  fired: countsOf<WeaponId>(),
  hits: countsOf<WeaponId>(),
  damage: countsOf<WeaponId>(),
  used: countsOf<ItemId>(),
});

export const runResultSchema = z.object({
  setup: runSetupSchema,
  cause: idOf<EndCause>(),
  /** Both tanks were lost in one turn. */
  mutual: z.boolean(),
  stats: runStatsSchema,
  finalDifficulty: idOf<TierId>(),
  longestWinStreak: count,
  powers: powerLevelsSchema,
  rounds: z.array(roundSummarySchema).max(MOST.rounds),
  /** Version 1 did not keep one. */
  ledger: ledgerSchema.optional(),
  descent: descentResultSchema.optional(),
  match: matchResultSchema.optional(),
});
export type RunResult = z.infer<typeof runResultSchema>;
