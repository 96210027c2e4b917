// Training's lessons. Their words are in the catalogue, and what they set up is in main/sim/modes/training.
import type { Tint } from './cracks';

export const LESSON_IDS = ['aim', 'dice', 'madness', 'seal', 'rupture'] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** In Training, round 1 is the first lesson, and so on. */
export const lessonOfRound = (round: number): LessonId => LESSON_IDS[round - 1] ?? 'rupture';

/** The tint of the pupil's shells, and of the crack that they are to rupture. */
export const LESSON_TINTS = { shell: 'cyan', other: 'rose' } satisfies Record<string, Tint>;
