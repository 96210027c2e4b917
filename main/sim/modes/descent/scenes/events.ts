// An event: its choices, the dice that may settle one, and how it came out.
// Those dice count as they fall, whatever the relics: some trials ask for tentacles.
import type { Boon } from '@shared/content/descent/boons';
import { EVENTS, type EventId, type RoadEvent, type Trial } from '@shared/content/descent/events';
import type { Die } from '@shared/content/madness';
import type { StakeOdds } from '@shared/descentView';
import { sum } from '@shared/math';
import { message, type Message, type MessageId, type Objection } from '@shared/messages/message';
import type { Forecast } from '@shared/view';
import { countSymbols, symbolsOf, throwDie, type Symbols } from '../../../madness/dice';
import { oddsOf } from '../../../madness/odds';
import { advance, isMad } from '../../../madness/track';
import type { SceneOf } from '../../../model/descent';
import { heldAs } from '../../../model/rig';
import { pick } from '../../../random';
import { canReroll } from '../../../run/dread';
import { handOf, mostBlackDice } from '../../../run/rolling';
import { forecast } from '../../../view/playerView';
import { PLAYER } from '../../duel';
import { nameGift, nameGifts } from '../prizes';
import { streamHere, type Traveller } from '../traveller';
import { numberIn, offer, type SceneRules } from './rule';
import { refuseWork } from './workshop';

const eventOf = (id: EventId): RoadEvent => EVENTS[id];

/** A test holds every event's choices against the catalogue, since the compiler cannot. */
const wordsOf = (event: EventId, ...path: string[]): Message => ({
  id: ['events', event, ...path].join('.') as MessageId,
});

export function sceneOfEvent(traveller: Traveller, event: EventId): SceneOf<'event'> {
  const stream = streamHere(traveller, 'gifts');
  const choices = eventOf(event).choices.map(({ id, price = 0, madness = 0, gives = [], trial }) => {
    const boons = gives.map((gift) => nameGift(traveller, gift, stream));
    return {
      id,
      price,
      madness,
      isWanting: boons.includes(null),
      boons: boons.filter((boon) => boon !== null),
      trial: trial
        ? {
            ...trial,
            win: nameGifts(traveller, trial.win, stream),
            lose: nameGifts(traveller, trial.lose, stream),
          }
        : null,
    };
  });
  return { kind: 'event', event, choices };
}

export function meetEvent(traveller: Traveller): SceneOf<'event' | 'camp'> {
  const { act, eventsSeen } = traveller.descent;
  const unseen = traveller.rules.pools.events.filter(
    (id) => eventOf(id).acts.includes(act) && !eventsSeen.includes(id),
  );
  if (unseen.length === 0) return { kind: 'camp' };
  const event = pick(streamHere(traveller, 'event'), unseen);
  eventsSeen.push(event);
  return sceneOfEvent(traveller, event);
}

function refuseChoice(traveller: Traveller, choice: SceneOf<'event'>['choices'][number]): Objection {
  const { descent, kit } = traveller;
  if (kit.madness < choice.madness) return message('refusal.tooSane', { madness: choice.madness });
  if (choice.isWanting) return message('refusal.nothingToGive');
  const harm = sum(choice.boons.map((boon) => (boon.kind === 'hull' ? -boon.amount : 0)));
  if (harm >= descent.hull) return message('refusal.hullTooThin');
  return choice.boons.map((boon) => refuseWork(traveller, boon)).find(Boolean) ?? null;
}

/** Where the marker is left by a throw's tentacles, and then by what the throw wins or loses. */
function slotAfter({ kit }: Traveller, { symbol, needs, win, lose }: Trial<Boon>, shown: Symbols): number {
  const outcome = shown[symbol] >= needs ? win : lose;
  const more = sum(outcome.map((boon) => (boon.kind === 'madness' ? Math.max(0, boon.amount) : 0)));
  return advance(advance(kit.madness, shown.tentacles).slot, more).slot;
}

function stakesOf(traveller: Traveller, trial: Trial<Boon>): StakeOdds[] {
  return Array.from({ length: mostBlackDice(traveller, PLAYER) + 1 }, (_, black) => {
    const hand = handOf(traveller, PLAYER, black);
    const odds = { black, green: hand.length - black, wins: 0, risk: 0, fatalRisk: 0 };
    for (const { shown, chance } of oddsOf(hand)) {
      const slot = slotAfter(traveller, trial, shown);
      if (shown[trial.symbol] >= trial.needs) odds.wins += chance;
      if (slot > traveller.kit.madness) odds.risk += chance;
      if (isMad(slot)) odds.fatalRisk += chance;
    }
    return odds;
  }).filter(({ black, green }) => black + green > 0);
}

const isWon = ({ trial, dice }: SceneOf<'throw'>): boolean => countSymbols(dice, trial.symbol) >= trial.needs;

function forecastOf(traveller: Traveller, { trial, dice }: SceneOf<'throw'>): Forecast {
  return forecast(slotAfter(traveller, trial, symbolsOf(dice)), 0);
}

function announce({ events }: Traveller, dice: Die[], rerolled: number | null): void {
  events.push({ type: 'diceRolled', seat: PLAYER, roller: 'player', dice: structuredClone(dice), rerolled });
}

export const EVENT_SCENES: SceneRules<'event' | 'stake' | 'throw' | 'aftermath'> = {
  event: {
    offers: (traveller, { choices }) =>
      choices.map((choice) => offer(choice.id, choice.boons, refuseChoice(traveller, choice), choice.price)),
    take({ descent }, { event, choices }, choice) {
      const trial = choices.find(({ id }) => id === choice)?.trial;
      descent.scenes.unshift(
        trial
          ? { kind: 'stake', event, choice, trial }
          : { kind: 'aftermath', event, choice, won: null, boons: [] },
      );
    },
    view: (_, { kind, event, choices }, say) => ({
      kind,
      event,
      text: say(wordsOf(event, 'text')),
      choices: Object.fromEntries(
        choices.map(({ id, trial }) => [id, { label: say(wordsOf(event, id, 'label')), trial }]),
      ),
    }),
  },
  stake: {
    offers: (traveller, { trial }) => stakesOf(traveller, trial).map(({ black }) => offer(`black-${black}`)),
    take(traveller, scene, id) {
      const dice = handOf(traveller, PLAYER, numberIn(id)).map((die) =>
        throwDie(die, traveller.state.streams.dice),
      );
      announce(traveller, dice, null);
      traveller.descent.scenes.unshift({ ...scene, kind: 'throw', dice });
    },
    view: (traveller, { kind, event, choice, trial }, say) => ({
      kind,
      event,
      text: say(wordsOf(event, choice, 'label')),
      trial,
      odds: stakesOf(traveller, trial),
    }),
  },
  throw: {
    offers(traveller, scene) {
      const { dice } = scene;
      const amount = countSymbols(dice, 'tentacles');
      const refusal = canReroll(traveller) ? null : message('refusal.noNerve');
      const cost: Boon = { kind: 'nerve', amount: -traveller.rules.tuning.nerve.rerollCost };
      return [
        {
          ...offer('accept', amount > 0 ? [{ kind: 'madness', amount }] : []),
          isFatal: forecastOf(traveller, scene).fatal,
        },
        ...dice.map((_, index) => offer(`reroll-${index}`, [cost], refusal)),
      ];
    },
    take(traveller, scene, id) {
      const { state, descent, kit } = traveller;
      const { event, choice, trial, dice } = scene;
      if (id === 'accept') {
        const won = isWon(scene);
        descent.scenes.unshift({
          kind: 'aftermath',
          event,
          choice,
          won,
          boons: won ? trial.win : trial.lose,
        });
        return;
      }
      dice[numberIn(id)] = throwDie(heldAs(kit, dice, numberIn(id)), state.streams.dice);
      announce(traveller, dice, numberIn(id));
      descent.scenes.unshift(scene);
    },
    view: (traveller, scene, say) => ({
      kind: scene.kind,
      event: scene.event,
      text: say(wordsOf(scene.event, scene.choice, 'label')),
      trial: scene.trial,
      dice: scene.dice.map((die) => ({ ...die })),
      shown: countSymbols(scene.dice, scene.trial.symbol),
      wins: isWon(scene),
      forecast: forecastOf(traveller, scene),
    }),
  },
  aftermath: {
    offers: (_, { boons }) => [offer('continue', boons)],
    view: (_, { kind, event, choice, won }, say) => ({
      kind,
      event,
      won,
      text: say(wordsOf(event, choice, won === null ? 'done' : won ? 'won' : 'lost')),
    }),
  },
};
