import type { Command } from '@shared/commands';
import type { PowerId } from '@shared/content/powers';
import type { PhaseViewOf, RunView } from '@shared/view';
import { rulesetOf } from '../sim';
import { createStream, foldSeed, pick, type Stream } from '../sim/random';
import { chooseBlackDice, chooseReroll } from './gambling';
import { planShot } from './gunnery';
import { Hand } from './hand';
import { outlookOf, type Outlook } from './outlook';
import { PERSONAS, type BotName, type Persona } from './personas';
import { chooseTactic } from './tactics';

/** A scripted player. It sees the view that a person would, and answers with a person's commands. */
export interface Bot {
  decide(view: RunView): Command;
}

function shop({ wishes }: Persona, view: RunView, { offers }: PhaseViewOf<'shop'>): Command {
  const granted = wishes.find(
    ({ ware, upTo, from }) =>
      view.round.number >= from &&
      offers.some((offer) => offer.ware === ware && offer.owned < upTo && !offer.refusal),
  );
  return granted ? { type: 'buy', ware: granted.ware } : { type: 'startRound' };
}

function choosePower(
  { powers }: Persona,
  view: RunView,
  { choices }: PhaseViewOf<'levelUp'>,
  stream: Stream,
): PowerId {
  const next = powers[view.player.swirlsPaid];
  const wanted =
    next === 'special' ? rulesetOf(view.setup.rules).commanders[view.setup.commander].special : next;
  return choices.find((power) => power === wanted) ?? pick(stream, choices);
}

function takeTurn(outlook: Outlook, phase: PhaseViewOf<'aim'>, hand: Hand): Command {
  const die = chooseReroll(
    outlook,
    phase.roll,
    outlook.view.player.weapons[0]?.forecast?.fatal === true,
    true,
  );
  if (die !== null) return { type: 'reroll', die };
  const tactic = chooseTactic(outlook);
  if (tactic) return tactic;
  const { weapon, aim, tint, isAtEnemy } = planShot(outlook, phase, hand);
  const chosen = tint && tint !== outlook.battle.tints[0] ? { tint } : {};
  return { type: 'fire', weapon, ...hand.shoot(outlook, weapon, aim, isAtEnemy), ...chosen };
}

export function createBot(who: BotName | Persona, seed: string): Bot {
  const persona = typeof who === 'string' ? PERSONAS[who] : who;
  const stream = createStream('bot', foldSeed(seed));
  const hand = new Hand(stream);
  return {
    decide(view) {
      const { phase } = view;
      switch (phase.kind) {
        case 'shop':
          return shop(persona, view, phase);
        case 'roll':
          return { type: 'roll', black: chooseBlackDice(outlookOf(persona, view), phase, stream) };
        case 'aim':
          return takeTurn(outlookOf(persona, view), phase, hand);
        case 'enemyRoll': {
          const die = chooseReroll(outlookOf(persona, view), phase.roll, phase.forecast.fatal, false);
          return die === null ? { type: 'acceptRoll' } : { type: 'reroll', die };
        }
        case 'levelUp':
          return { type: 'levelUp', power: choosePower(persona, view, phase, stream) };
        case 'roundComplete':
          return { type: 'continue' };
        default:
          throw new Error(`There is nothing to decide in the ${phase.kind} phase.`);
      }
    },
  };
}
