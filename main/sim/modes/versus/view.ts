// What the screen is told of a match, and what is kept from it.
import { DRAFT } from '@shared/content/versus';
import type { MatchView, SeatView } from '@shared/matchView';
import { message, type Say } from '@shared/messages/message';
import type { PhaseView, RunView } from '@shared/view';
import { figuresOf } from '../../artillery/figures';
import { isStanding, kitOf, playOf, seatOf, tankIdOf, type Run } from '../../model/play';
import { chargeOf } from '../../model/worth';
import { currentRoll } from '../../run/rolling';
import { cardOption } from './draft';
import { suddenDeathOf } from './exchange';
import { cardOf, isAnyPersonStanding, isPerson, lineUpOf, matchOf, optionsOf } from './match';
import { placeOf, sideScore, sidesIn, turnOrder } from './standings';
import { isTimed, turnTicks } from './timer';

const seatsView = ({ state }: Run): SeatView[] =>
  lineUpOf(state.setup).seats.map((given, seat) => {
    const { battle } = state;
    const { score, kills, damage, round, allowance } = cardOf(state, seat);
    const { money, madness } = kitOf(state, seat);
    const side = seatOf(state, seat).team;
    return {
      ...given,
      side,
      score,
      sideScore: sideScore(state, side),
      place: placeOf(state, side),
      money,
      madness,
      kills,
      damage,
      standing: !battle || isStanding(battle, seat),
      aimSet: battle?.held?.some(({ owner }) => battle.bodies[owner]?.seat === seat) ?? false,
      round: { ...round, points: { ...round.points }, earned: battle?.bouts[seat]?.summary.moneyEarned ?? 0 },
      allowance: { ...allowance },
    };
  });

function draftView(run: Run): MatchView['draft'] {
  const { rules, state } = run;
  if (state.phase.kind !== 'choice') return null;
  const charge = chargeOf(run, currentRoll(run));
  const spread = matchOf(state).spread.map((card, index) => ({
    ...card,
    option: cardOption(index),
    figures: figuresOf(rules.weapons[card.weapon], charge),
  }));
  return { spread, picks: DRAFT.picks };
}

/** A computer's decision, as the people at the screen see it: nothing that they could answer. */
function onlookers({ state }: Run, phase: PhaseView, say: Say): PhaseView {
  if (phase.kind === 'choice') {
    const refusal = say(message('match.refusal.computersTurn'));
    return { ...phase, options: phase.options.map((option) => ({ ...option, refusal })) };
  }
  if (!state.battle) return { kind: 'stocking' };
  const tank = tankIdOf(state.battle, state.focus);
  return { kind: 'thinking', tank, ...(phase.kind === 'aim' && { rolled: phase.roll }) };
}

export function matchView(run: Run, say: Say, phaseView: PhaseView): Partial<RunView> {
  const { state } = run;
  const { phase, battle } = state;
  const { rounds, ticksLeft } = matchOf(state);
  const deciding = 'seat' in phase && phase.kind !== 'roundComplete' ? phase.seat : null;
  const isOwnShot = phase.kind === 'shot' && phase.shot.fired && !optionsOf(state).volley;
  const isFighting = !!battle && !battle.outcome && phase.kind !== 'gameOver';
  const match: MatchView = {
    seats: seatsView(run),
    hasTeams: sidesIn(state).length < state.seats.length,
    acting: isOwnShot ? state.focus : deciding,
    order: battle?.terms.order.slice() ?? turnOrder(state, state.round),
    suddenDeath: isFighting ? suddenDeathOf(state) : 0,
    timer: isTimed(state) ? { ticksLeft, ticks: turnTicks(state) } : null,
    canSkip: isFighting && !isAnyPersonStanding(playOf(run)),
    draft: draftView(run),
    table:
      phase.kind === 'roundComplete'
        ? { winners: rounds.at(-1)?.winners.slice() ?? [], isLast: state.round >= optionsOf(state).rounds }
        : null,
  };
  return {
    match,
    phase: deciding === null || isPerson(state, deciding) ? phaseView : onlookers(run, phaseView, say),
  };
}
