// Points for what a shot did, and for the round.
import { POINTS } from '@shared/content/versus';
import type { ShotReport } from '@shared/events';
import type { PointsReason } from '@shared/matchView';
import { sum } from '@shared/math';
import { bodyOf } from '../../artillery/battlefield';
import { exposureOf, totalTaken, type Shot } from '../../artillery/shot';
import { sideOf } from '../../artillery/sides';
import { isMad } from '../../madness/track';
import type { Outcome } from '../../model/battle';
import type { Card } from '../../model/match';
import { isStanding, kitOf, seatOf, type Play, type Run } from '../../model/play';
import { hasAmmunition } from '../../run/firing';
import { lastTeamStanding } from '../outcomes';
import { handicapOf } from './field';
import { cardOf, isDraft, matchOf, seatIds } from './match';
import { membersOf, sideTotal } from './standings';

const roundPoints = ({ round }: Card): number => sum(Object.values(round.points));

function score({ state, events }: Run, seat: number, amount: number, reason: PointsReason): void {
  if (amount === 0) return;
  const card = cardOf(state, seat);
  card.score += amount;
  card.round.points[reason] += amount;
  events.push({ type: 'scored', seat, amount, reason });
}

/** What a shot did to the tanks of its own side. A decoy is there to be shot. */
export function ownGoalOf({ battle }: Play, shot: Shot, { owner }: ShotReport): number {
  const gunner = bodyOf(battle, owner);
  return sum(
    battle.bodies.map((body, id) =>
      body.vital && sideOf(body, gunner) !== 'foe' ? totalTaken(exposureOf(shot, id)) : 0,
    ),
  );
}

/** A foe that went mad as it fired in a volley was lost already, and is no one's kill. */
export function lossesOf(
  { state, battle }: Play,
  { owner, destroyed }: ShotReport,
): { foes: number; friends: number } {
  const lost = destroyed.map((id) => bodyOf(battle, id)).filter(({ vital }) => vital);
  const foes = lost.filter((body) => sideOf(body, bodyOf(battle, owner)) === 'foe');
  return {
    foes: foes.filter(({ seat }) => !isMad(kitOf(state, seat).madness)).length,
    friends: lost.length - foes.length,
  };
}

export function scoreShot(play: Play, shot: Shot, report: ShotReport): void {
  const { state } = play;
  const { seat, damage } = report;
  const { foes, friends } = lossesOf(play, report);
  const card = cardOf(state, seat);
  for (const count of [card, card.round]) {
    count.damage += damage;
    count.kills += foes;
  }
  if (isDraft(state)) score(play, seat, Math.round(damage * handicapOf(state, seat)), 'damage');
  score(play, seat, POINTS.kill * foes, 'kill');
  score(play, seat, -(POINTS.ownGoal * ownGoalOf(play, shot, report) + POINTS.ownKill * friends), 'ownGoal');
}

/** One who has gone mad in a draft keeps no gain, nor any lead over a foe whose own goals have put it in debt. */
function forfeitOf({ state, battle }: Play, seat: number): number {
  if (isStanding(battle, seat)) return 0;
  const foes = seatIds(state).filter(
    (other) => isStanding(battle, other) && seatOf(state, other).team !== seatOf(state, seat).team,
  );
  const kept = Math.min(0, ...foes.map((foe) => roundPoints(cardOf(state, foe))));
  return Math.max(0, roundPoints(cardOf(state, seat)) - kept);
}

/** A draft ends with its last weapon, and goes to the side with most points. */
export function outcome(play: Play): Outcome | null {
  const { state, battle } = play;
  const decided = lastTeamStanding(play);
  if (decided || !isDraft(state)) return decided;
  const standing = seatIds(state).filter((seat) => isStanding(battle, seat));
  if (standing.some((seat) => hasAmmunition(play, seat))) return null;
  const pointsOf = (side: number): number =>
    sideTotal(state, side, roundPoints) - sum(membersOf(state, side).map((seat) => forfeitOf(play, seat)));
  const sides = [...new Set(standing.map((seat) => seatOf(state, seat).team))];
  const most = Math.max(...sides.map(pointsOf));
  const [winner = null, level] = sides.filter((side) => pointsOf(side) === most);
  return { winner: level === undefined ? winner : null };
}

/** The fallen of the winning side have their share too. */
export function scoreRound(play: Play): void {
  const { state, battle, events } = play;
  const match = matchOf(state);
  const side = battle.outcome?.winner ?? null;
  const winners = side === null ? [] : membersOf(state, side);
  if (isDraft(state)) for (const seat of seatIds(state)) score(play, seat, -forfeitOf(play, seat), 'madness');
  else for (const seat of winners) score(play, seat, Math.round(POINTS.round / winners.length), 'round');
  match.rounds.push({ winners, turns: match.turns, scores: match.cards.map((card) => card.score) });
  events.push({ type: 'roundScored', winners: winners.slice() });
}
