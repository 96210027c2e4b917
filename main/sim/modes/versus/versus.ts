// Versus: arm in turn, fight until one side stands, see the table, and again.
import type { CommandOf } from '@shared/commands';
import { RETURN_SLOT } from '@shared/content/versus';
import { sidesOf } from '@shared/matchSetup';
import { message, type Objection } from '@shared/messages/message';
import type { EndCause, RunResult } from '@shared/run';
import { isMad } from '../../madness/track';
import type { Mode, Stop } from '../../model/mode';
import { actorOf, kitOf, playOf, seatOf, type Run } from '../../model/play';
import { isIn } from '../../model/ruleset';
import { refuseUnlessAiming } from '../../run/firing';
import { laySpread, nextPick, notePick } from './draft';
import { exchange, takeStep } from './exchange';
import { plantRoot } from './fallen';
import { brief, encounter } from './field';
import { awardsOf, noteMadness, noteShot } from './highlights';
import { blankRound, cardOf, freshMatch, isPerson, lineUpOf, matchOf, optionsOf, seatIds } from './match';
import { payAllowances } from './purse';
import { outcome, scoreRound, scoreShot } from './scoring';
import { placeOf } from './standings';
import { COUNTDOWN } from './timer';
import { matchView } from './view';

const battleOf = (run: Run, round: number): Stop => ({
  kind: 'battle',
  round,
  encounter: encounter(run, round),
});

/** The people shop first, so that the first of them never waits. */
function nextShop(run: Run, round: number, last: number | null): Stop {
  const { state } = run;
  const queue = seatIds(state).sort((a, b) => Number(isPerson(state, b)) - Number(isPerson(state, a)));
  const seat = queue[last === null ? 0 : queue.indexOf(last) + 1];
  return seat === undefined
    ? battleOf(run, round)
    : { kind: 'shop', round, seat, ahead: encounter(run, round) };
}

function beginRound(run: Run, round: number): Stop {
  const { rules, state } = run;
  const { arms } = optionsOf(state);
  Object.assign(matchOf(state), { turns: 0, overtime: 0 });
  for (const seat of seatIds(state)) {
    const kit = kitOf(state, seat);
    if (isMad(kit.madness)) kit.madness = RETURN_SLOT;
    if (arms !== 'shop')
      kit.stock = Object.fromEntries(
        Object.entries(kit.stock).filter(([ware]) => !isIn(rules.weapons, ware)),
      );
    cardOf(state, seat).round = blankRound();
  }
  noteMadness(state);
  if (arms === 'shop') return nextShop(run, round, null);
  if (arms === 'random') return battleOf(run, round);
  laySpread(run, round);
  return nextPick(state, round) ?? battleOf(run, round);
}

const next: Mode['next'] = (run, after) => {
  const { state } = run;
  const { round } = state;
  const { arms, money, rounds } = optionsOf(state);
  switch (after.kind) {
    case 'start':
      state.match = freshMatch(state);
      for (const seat of seatIds(state)) kitOf(state, seat).money = arms === 'shop' ? money : 0;
      return beginRound(run, round);
    case 'shop':
      return nextShop(run, round, state.focus);
    case 'choice':
      notePick(state, after.option);
      return nextPick(state, round) ?? battleOf(run, round);
    case 'battle':
      noteMadness(state);
      scoreRound(playOf(run));
      payAllowances(state);
      return { kind: 'tally' };
    case 'tally':
      return round < rounds ? beginRound(run, round + 1) : { kind: 'ending', cause: 'won' };
  }
};

/** Leaving from the last table does not take the result away. */
function result({ state }: Run): Partial<RunResult> {
  const { cards, rounds, bestShot } = matchOf(state);
  const isFinished = rounds.length >= optionsOf(state).rounds;
  const standings = cards.map(({ score, kills, damage }, seat) => ({
    score,
    place: placeOf(state, seatOf(state, seat).team),
    kills,
    damage,
  }));
  const winners = isFinished ? seatIds(state).filter((seat) => standings[seat]?.place === 1) : [];
  const cause: EndCause = isFinished ? 'won' : 'abandoned';
  return {
    cause,
    mutual: false,
    longestWinStreak: 0,
    match: { winners, standings, rounds, awards: awardsOf(state), bestShot },
  };
}

function turnTurret(run: Run, { angle, power }: CommandOf<'aim'>): Objection {
  const { state } = run;
  const objection =
    refuseUnlessAiming(run) ?? (optionsOf(state).volley ? message('match.refusal.aimIsSecret') : null);
  if (!objection) actorOf(run, state.focus).tank.aim = { angle, power };
  return objection;
}

export const VERSUS: Mode = {
  seats(setup) {
    const { seats } = lineUpOf(setup);
    const sides = sidesOf(seats);
    return seats.map(({ commander }, seat) => ({ team: sides[seat] ?? seat, commander }));
  },
  effects: () => ['match'],
  brief,
  next,
  exchange,
  takeStep,
  countdown: COUNTDOWN,
  landed(play, shot, report) {
    scoreShot(play, shot, report);
    noteShot(play, shot, report);
    noteMadness(play.state);
  },
  outcome,
  judgesOnAbandon: () => true,
  obey: (run, command) =>
    command.type === 'aim'
      ? turnTurret(run, command)
      : plantRoot(run, command.type === 'plant' ? command.x : null),
  view: matchView,
  result,
};
