// A match's computer. Its answer follows from its view and its bracket alone, so a resumed match plays on the same.
import type { Command } from '@shared/commands';
import { maxBy } from '@shared/math';
import type { PhaseViewOf, RunView } from '@shared/view';
import { rulesetOf } from '../../sim';
import { createStream, foldSeed, pick, randomBetween, type Stream } from '../../sim/random';
import { choosePower, prepare } from '../bot';
import { byWorth, weighPurchases } from '../doctrines/byWorth';
import { chooseBlackDice } from '../player/gambling';
import { planShot } from '../player/gunnery';
import { Hand, type Bracket } from '../player/hand';
import { outlookOf } from '../player/outlook';
import type { Persona } from '../player/personas';
import type { Thought } from '../player/thought';

export interface Decision {
  /** To be given in this order. */
  commands: Command[];
  /** What it will know of its range once they have been. */
  bracket?: Bracket;
}

/** How far each kind of player may misjudge a weapon in a draft, as a share of its worth. */
const DOUBT = { none: 1, some: 0.4, all: 0.1 };

function* shop(
  persona: Persona,
  view: RunView,
  phase: PhaseViewOf<'shop'>,
  stream: Stream,
): Thought<Decision> {
  const wares = yield* weighPurchases(persona, view, phase, stream);
  return { commands: [...wares.map((ware): Command => ({ type: 'buy', ware })), { type: 'startRound' }] };
}

/** The shop's price of one shot is the best guide to a weapon on ground not yet seen. */
function draftPick({ crackSense }: Persona, { setup, match }: RunView, stream: Stream): Command {
  const { weapons } = rulesetOf(setup.rules);
  const open = match?.draft?.spread.filter(({ takenBy }) => takenBy === null) ?? [];
  const doubt = DOUBT[crackSense];
  const best = maxBy(
    open,
    ({ weapon }) =>
      (weapons[weapon].price / weapons[weapon].pack) * (1 + randomBetween(stream, -doubt, doubt)),
  );
  return { type: 'choose', option: (best ?? pick(stream, open)).option };
}

function* takeTurn(
  persona: Persona,
  view: RunView,
  phase: PhaseViewOf<'aim'>,
  hand: Hand,
  stream: Stream,
): Thought<Decision> {
  const outlook = outlookOf(persona, view);
  const doctrine = byWorth(persona, hand, stream);
  const preparation = prepare(outlook, phase, doctrine);
  if (preparation) return { commands: [preparation] };
  yield;
  const fire = hand.fire(outlook, yield* planShot(outlook, phase, hand, doctrine));
  const shown: Command[] = view.setup.match?.options.volley
    ? []
    : [{ type: 'aim', angle: fire.angle, power: fire.power }];
  return { commands: [...shown, fire], bracket: hand.bracket };
}

/** `view` is the seat's own. */
export function* decide(persona: Persona, view: RunView, bracket?: Bracket): Thought<Decision> {
  const { setup, phase, player, round, battle, match } = view;
  const picks = match?.draft?.spread.filter(({ takenBy }) => takenBy !== null).length;
  const stream = createStream(
    'computer',
    foldSeed(setup.seed),
    player.seat,
    round.number,
    phase.kind,
    battle?.turn ?? picks ?? 0,
  );
  switch (phase.kind) {
    case 'shop':
      return yield* shop(persona, view, phase, stream);
    case 'choice':
      return { commands: [draftPick(persona, view, stream)] };
    case 'roll':
      return {
        commands: [{ type: 'roll', black: chooseBlackDice(outlookOf(persona, view), phase, stream) }],
      };
    case 'aim':
      return yield* takeTurn(persona, view, phase, new Hand(stream, bracket), stream);
    case 'levelUp': {
      const commander = match?.seats[player.seat]?.commander ?? setup.commander;
      const power = choosePower(persona, { ...view, setup: { ...setup, commander } }, phase, stream);
      return { commands: [{ type: 'levelUp', power }] };
    }
    case 'plant':
      return { commands: [{ type: 'pass' }] };
    case 'roundComplete':
      return { commands: [{ type: 'continue' }] };
    default:
      throw new Error(`There is nothing to decide in the ${phase.kind} phase.`);
  }
}
