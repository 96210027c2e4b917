// Training's lessons. Their words are in the catalogue, and what they set up is in main/sim/modes/training.
import type { Tint } from './cracks';

export const LESSON_IDS = [
  'aim',
  'dice',
  'madness',
  'seal',
  'rupture',
  'drive',
  'shop',
  'defence',
  'exam',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** In Training, round 1 is the first lesson, and so on. */
export const lessonOfRound = (round: number): LessonId => LESSON_IDS[round - 1] ?? 'exam';

/** The tint of the pupil's shells, and of the crack that they are to rupture. */
export const LESSON_TINTS = { shell: 'cyan', other: 'rose' } satisfies Record<string, Tint>;

/** The lessons that begin in the shop, and how many packs of each ware their money is meant for. */
export const SHOPPING_LISTS: Partial<Record<LessonId, Record<(typeof LESSON_WARES)[number], number>>> = {
  shop: { missile: 1, shield: 1 },
  exam: { missile: 1, shield: 2 },
};
export const LESSON_WARES = ['missile', 'shield'] as const;
