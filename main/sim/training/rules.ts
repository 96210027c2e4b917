import { CRACKS } from '@shared/content/cracks';
import { lessonOfRound } from '@shared/content/lessons';
import { roundRules, type RoundRules } from '@shared/content/rounds';

/** Cracks lie dormant until the last lesson. */
export function lessonRules(round: number): RoundRules {
  const lesson = lessonOfRound(round);
  return {
    ...roundRules(1),
    windRange: lesson === 'aim' ? 3 : 0,
    rank: lesson === 'rupture' ? CRACKS.growthRank : 0,
  };
}
