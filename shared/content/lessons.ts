export const LESSON_IDS = ['aim', 'dice', 'madness', 'seal', 'rupture'] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** In Training, round 1 is the first lesson, and so on. */
export const lessonOfRound = (round: number): LessonId => LESSON_IDS[round - 1] ?? 'rupture';
