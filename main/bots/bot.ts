import type { Command } from '@shared/commands';
import type { PowerId } from '@shared/content/powers';
import type { WeaponId } from '@shared/content/weapons';
import type { PhaseViewOf, RunView } from '@shared/view';
import { rulesetOf } from '../sim';
import { createStream, foldSeed, pick, type Stream } from '../sim/random';
import { byWorth } from './doctrines/byWorth';
import { byWishList } from './doctrines/wishLists';
import type { Doctrine } from './player/doctrine';
import { chooseBlackDice, chooseReroll } from './player/gambling';
import { planShot } from './player/gunnery';
import { Hand } from './player/hand';
import { outlookOf, type Outlook } from './player/outlook';
import { PERSONAS, type BotName, type Persona } from './player/personas';
import { chooseTactic } from './player/tactics';
import { conclude } from './player/thought';

/** A scripted player. It sees the view that a person would, and answers with a person's commands. */
export interface Bot {
  decide(view: RunView): Command;
}

export function choosePower(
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

/** What it does before it fires; null once it is ready to. */
export function prepare(outlook: Outlook, phase: PhaseViewOf<'aim'>, doctrine: Doctrine): Command | null {
  const die = chooseReroll(
    outlook,
    phase.roll,
    outlook.view.player.weapons[0]?.forecast?.fatal === true,
    true,
  );
  return die === null ? chooseTactic(outlook, phase, doctrine) : { type: 'reroll', die };
}

const takeTurn = (outlook: Outlook, phase: PhaseViewOf<'aim'>, hand: Hand, doctrine: Doctrine): Command =>
  prepare(outlook, phase, doctrine) ?? hand.fire(outlook, conclude(planShot(outlook, phase, hand, doctrine)));

/** With `onlyWeapon`, it buys no other weapon. */
export function createBot(name: BotName, seed: string, onlyWeapon?: WeaponId): Bot {
  const persona = PERSONAS[name];
  const stream = createStream('bot', foldSeed(seed));
  const hand = new Hand(stream);
  const [listed, judging] = [
    byWishList(name),
    byWorth(persona, hand, createStream('shopper', foldSeed(seed)), onlyWeapon),
  ];
  return {
    decide(view) {
      const { phase } = view;
      const doctrine = view.setup.rules === 1 ? listed : judging;
      switch (phase.kind) {
        case 'shop': {
          const ware = doctrine.nextPurchase(view, phase);
          return ware ? { type: 'buy', ware } : { type: 'startRound' };
        }
        case 'roll':
          return { type: 'roll', black: chooseBlackDice(outlookOf(persona, view), phase, stream) };
        case 'aim':
          return takeTurn(outlookOf(persona, view), phase, hand, doctrine);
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
