// Short ways to a match's set-up and state.
import { TRACK } from '@shared/content/madness';
import type { MatchOptions, MatchSetup } from '@shared/content/versus';
import type { RunSetup } from '@shared/run';
import type { Card, Match } from '../../model/match';
import { isStanding, type Play } from '../../model/play';
import type { RunState } from '../../model/state';

export function lineUpOf({ match }: RunSetup): MatchSetup {
  if (!match) throw new Error('This run is no match.');
  return match;
}

export const optionsOf = ({ setup }: RunState): MatchOptions => lineUpOf(setup).options;

export const isDraft = (state: RunState): boolean => optionsOf(state).arms === 'draft';

export const seatIds = ({ seats }: RunState): number[] => seats.map((_, seat) => seat);

export const isPerson = ({ setup }: RunState, seat: number): boolean =>
  lineUpOf(setup).seats[seat]?.computer === null;

export const isAnyPersonStanding = ({ state, battle }: Play): boolean =>
  seatIds(state).some((seat) => isPerson(state, seat) && isStanding(battle, seat));

export function matchOf({ match }: RunState): Match {
  if (!match) throw new Error('The match has not begun.');
  return match;
}

export function cardOf(state: RunState, seat: number): Card {
  const card = matchOf(state).cards[seat];
  if (!card) throw new RangeError(`Seat ${seat} has no card.`);
  return card;
}

export const blankRound = (): Card['round'] => ({
  points: { kill: 0, round: 0, ownGoal: 0, damage: 0, madness: 0 },
  kills: 0,
  damage: 0,
});

export const noAllowance = (): Card['allowance'] => ({ wage: 0, grant: 0, interest: 0 });

export const freshMatch = ({ seats }: RunState): Match => ({
  cards: seats.map(() => ({
    score: 0,
    kills: 0,
    damage: 0,
    round: blankRound(),
    allowance: noAllowance(),
    feats: { 'longest-hit': 0, 'biggest-hit': 0, 'worst-own-goal': 0, maddest: 0 },
    lastMadness: TRACK.firstSlot,
  })),
  rounds: [],
  turns: 0,
  overtime: 0,
  ticksLeft: 0,
  spread: [],
  backdrop: null,
  bestShot: null,
});
