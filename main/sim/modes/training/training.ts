// One lesson to a round, against a dummy.
import { LESSON_IDS, lessonOfRound } from '@shared/content/lessons';
import type { RoundRules } from '@shared/content/rounds';
import { findOwned } from '../../model/effect';
import type { Mode } from '../../model/mode';
import type { Ruleset } from '../../model/ruleset';
import { briefOf, duelOf, onePlayer, PLAYER } from '../duel';
import { lastTeamStanding } from '../outcomes';
import { groundOf, POSTS } from './range';
import { SYLLABUS } from './syllabus';

/** Unless a lesson says otherwise, the air is still and cracks lie dormant. */
const lessonRules = (rules: Ruleset, round: number): RoundRules => ({
  ...rules.rounds(1),
  windRange: 0,
  rank: 0,
  ...SYLLABUS[lessonOfRound(round)].rules,
});

export const TRAINING: Mode = {
  seats: onePlayer,
  effects: () => ['lesson'],
  brief: ({ rules }, round) =>
    briefOf(round, lessonRules(rules, round), {
      walls: 'open',
      landscape: 'hills',
      weather: null,
      scenery: [],
    }),
  outcome: (play) => (findOwned(play.state, 'lesson')?.spent ? { winner: PLAYER } : lastTeamStanding(play)),
  next({ rules, state }, after) {
    if (after.kind === 'battle') return { kind: 'tally' };
    const round = after.kind === 'start' ? 1 : state.round + 1;
    if (round > LESSON_IDS.length) return { kind: 'ending', cause: 'graduated' };
    const ground = {
      terrain: groundOf(SYLLABUS[lessonOfRound(round)].range),
      starts: [POSTS.pupil, POSTS.target],
    };
    return { kind: 'battle', round, encounter: duelOf(rules, lessonRules(rules, round), 'dummy', ground, 0) };
  },
};
