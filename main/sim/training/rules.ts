import { lessonOfRound } from '@shared/content/lessons';
import { roundRules, type RoundRules } from '@shared/content/rounds';
import { SYLLABUS } from './syllabus';

/** Unless a lesson says otherwise, the air is still and cracks lie dormant. */
export const lessonRules = (round: number): RoundRules => ({
  ...roundRules(1),
  windRange: 0,
  rank: 0,
  ...SYLLABUS[lessonOfRound(round)].rules,
});
