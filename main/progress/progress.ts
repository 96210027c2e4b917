import { DEFAULT_LOADOUT, loadoutSchema } from '@shared/progress';
import { count } from '@shared/run';
import { z } from 'zod';

const id = z.string().max(64);
const MOST_HINTS = 256;

/**
 * A stored format. Achievements are named by plain strings, so adding one needs no migration, and
 * one that this version does not know is carried along untouched.
 */
export const progressSchema = z.object({
  /** In the order earned. Kept apart from `values`, so that raising a goal takes nothing away. */
  earned: z.array(id),
  /** How far each achievement has come. One that is absent stands at 0. */
  values: z.record(id, count),
  loadout: loadoutSchema,
  trainingOffered: z.boolean(),
  hintsSeen: z.array(id).max(MOST_HINTS),
});
export type Progress = z.infer<typeof progressSchema>;

export const emptyProgress = (): Progress => ({
  earned: [],
  values: {},
  loadout: { ...DEFAULT_LOADOUT },
  trainingOffered: false,
  hintsSeen: [],
});

export const markHintSeen = (progress: Progress, hint: string): Progress =>
  progress.hintsSeen.includes(hint)
    ? progress
    : { ...progress, hintsSeen: [...progress.hintsSeen, hint].slice(-MOST_HINTS) };

export const markTrainingOffered = (progress: Progress): Progress =>
  progress.trainingOffered ? progress : { ...progress, trainingOffered: true };
