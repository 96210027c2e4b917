// One lesson to a round.
import { LESSON_IDS, LESSON_WARES, lessonOfRound, SHOPPING_LISTS } from '@shared/content/lessons';
import type { RoundRules } from '@shared/content/rounds';
import { sum } from '@shared/math';
import { revive } from '../../artillery/damage';
import { findOwned } from '../../model/effect';
import type { Encounter, Mode, Stop } from '../../model/mode';
import { actorOf, kitOf, type Run } from '../../model/play';
import type { Ruleset } from '../../model/ruleset';
import { packOf } from '../../run/shop';
import { briefOf, duelOf, onePlayer, PLAYER } from '../duel';
import { lastTeamStanding } from '../outcomes';
import { SYLLABUS } from './syllabus';
import { groundOf, POSTS } from './yard';

/** Unless a lesson says otherwise, the air is still, cracks lie dormant and nothing pays. */
const lessonRules = (rules: Ruleset, round: number): RoundRules => ({
  ...rules.rounds(1),
  windRange: 0,
  rank: 0,
  moneyMultiplier: 0,
  victoryBonus: 0,
  ...SYLLABUS[lessonOfRound(round)].rules,
});

function encounterOf(rules: Ruleset, round: number): Encounter {
  const { yard, returnFire } = SYLLABUS[lessonOfRound(round)];
  const ground = { terrain: groundOf(yard), starts: [POSTS.pupil, POSTS.target] };
  const duel = duelOf(rules, lessonRules(rules, round), returnFire ? 'instructor' : 'dummy', ground, 0);
  if (returnFire?.isFirst) duel.terms.order.reverse();
  return duel;
}

/** A shop is entered with nothing but the price of its list, so no earlier choice can spoil it. */
function begin({ rules, state }: Run, round: number): Stop {
  const encounter = encounterOf(rules, round);
  const list = SHOPPING_LISTS[lessonOfRound(round)];
  if (!list) return { kind: 'battle', round, encounter };
  const kit = kitOf(state, PLAYER);
  kit.stock = {};
  kit.money = sum(LESSON_WARES.map((ware) => list[ware] * packOf(rules, ware).price));
  // The rigging sets any wind, so a preview is true only in still air.
  return { kind: 'shop', round, seat: PLAYER, ...(encounter.terms.windRange === 0 && { ahead: encounter }) };
}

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
  view: ({ state }) => ({ training: { failures: findOwned(state, 'lesson')?.stored ?? 0 } }),
  landed(play, _, report) {
    const { healthAtStake, isPassed } = SYLLABUS[lessonOfRound(play.state.round)];
    const pupil = actorOf(play, PLAYER);
    const lesson = findOwned(play.state, 'lesson');
    if (!healthAtStake && pupil.tank.lostTo) revive(pupil.tank);
    if (lesson && isPassed(report, pupil)) lesson.spent++;
  },
  outcome: (play) => (findOwned(play.state, 'lesson')?.spent ? { winner: PLAYER } : lastTeamStanding(play)),
  next(run, after) {
    const { rules, state } = run;
    const { round, battle } = state;
    if (after.kind === 'start') return begin(run, 1);
    if (after.kind === 'shop') return { kind: 'battle', round, encounter: encounterOf(rules, round) };
    if (after.kind === 'battle') return { kind: 'tally' };
    const lesson = findOwned(state, 'lesson');
    if (lesson && battle?.outcome?.winner !== PLAYER) {
      lesson.stored++;
      return begin(run, round);
    }
    return round < LESSON_IDS.length ? begin(run, round + 1) : { kind: 'ending', cause: 'graduated' };
  },
};
