import { completed } from '@shared/completed';
import type { MatchSetup } from '@shared/content/versus';
import { matchLibrarySchema } from '@shared/matchRun';
import { DEFAULT_LOADOUT, loadoutSchema } from '@shared/progress';
import { MAX_NAME_LENGTH } from '@shared/records';
import { count } from '@shared/run';
import { z } from 'zod';

const id = z.string().max(64);
const MOST_HINTS = 256;
const MOST_ACHIEVEMENTS = 2000;
const MOST_THINGS = 5000;

const noDescents = () => ({ depths: {}, met: [], beaten: [] });

/** A choice that this version does not know costs only itself. */
const storedLoadoutSchema = z
  .record(id, z.unknown())
  .transform((stored) => completed(loadoutSchema, DEFAULT_LOADOUT, stored));

/**
 * A stored format. Achievements are named by plain strings, so adding one needs no migration, and
 * one that this version does not know is carried along untouched.
 */
export const progressSchema = z.object({
  /** In the order earned. Kept apart from `values`, so that raising a goal takes nothing away. */
  earned: z.array(id).max(MOST_ACHIEVEMENTS),
  /** How far each achievement has come. One that is absent stands at 0. */
  values: z.record(id, count).refine((values) => Object.keys(values).length <= MOST_ACHIEVEMENTS),
  loadout: storedLoadoutSchema,
  /** What new runs are signed with. */
  name: z.string().max(MAX_NAME_LENGTH).catch(''),
  trainingOffered: z.boolean(),
  hintsSeen: z.array(id).max(MOST_HINTS),
  /** Version 1 had none. */
  descent: z
    .object({
      /** By commander, the deepest Depth that is open. A win at the last counts one past it. */
      depths: z.record(id, count).refine((depths) => Object.keys(depths).length <= MOST_THINGS),
      /** Each is its kind and its id, as in `relic:abacus`. */
      met: z.array(z.string().max(128)).max(MOST_THINGS),
      beaten: z.array(id).max(MOST_THINGS),
    })
    .default(noDescents),
  /** Absent until a match has been set up. If it cannot be read, that costs nothing else. */
  versus: matchLibrarySchema.optional().catch(undefined),
});
export type Progress = z.infer<typeof progressSchema>;

export const emptyProgress = (): Progress => ({
  earned: [],
  values: {},
  loadout: { ...DEFAULT_LOADOUT },
  name: '',
  trainingOffered: false,
  hintsSeen: [],
  descent: noDescents(),
});

export const markHintSeen = (progress: Progress, hint: string): Progress =>
  progress.hintsSeen.includes(hint)
    ? progress
    : { ...progress, hintsSeen: [...progress.hintsSeen, hint].slice(-MOST_HINTS) };

export const markTrainingOffered = (progress: Progress): Progress =>
  progress.trainingOffered ? progress : { ...progress, trainingOffered: true };

export const rememberMatch = (progress: Progress, last: MatchSetup): Progress => ({
  ...progress,
  versus: { last, presets: progress.versus?.presets ?? [] },
});
