import type { Prize } from '@shared/content/descent/boons';
import { RELICS } from '@shared/content/descent/relics';
import { DESCENT } from '@shared/content/descent/tuning';
import { message, type Objection } from '@shared/messages/message';
import type { Offer } from '../../../model/descent';
import { canPartWith, drawPrizes, hasRoomFor, isDuplicate, prizesHeld } from '../prizes';
import { streamHere, type Traveller } from '../traveller';
import { numberIn, offer, type SceneRules } from './rule';

const { stock, prices, itemShare, saleShare, rerollPrice } = DESCENT.shop;

const inTens = (amount: number): number => Math.round(amount / 10) * 10;

function priceOf({ rules }: Traveller, { kind, id }: Prize): number {
  if (kind === 'item') return inTens(rules.items[id].price * itemShare);
  return prices[kind === 'relic' ? RELICS[id].rarity : kind];
}

export function stockShelf(traveller: Traveller, rerolls: number): Prize[] {
  const stream = streamHere(traveller, 'shop', rerolls);
  return (Object.keys(stock) as Prize['kind'][]).flatMap((kind) =>
    drawPrizes(traveller, kind, stock[kind], stream),
  );
}

function refusePurchase(traveller: Traveller, prize: Prize): Objection {
  // A relic from this shelf may have given it.
  if (isDuplicate(traveller, prize)) return message('refusal.alreadyHeld');
  if (hasRoomFor(traveller, prize)) return null;
  return message(prize.kind === 'item' ? 'refusal.beltFull' : 'refusal.rackFull');
}

function sales(traveller: Traveller): Offer[] {
  const offers = prizesHeld(traveller)
    .filter(canPartWith)
    .map((prize) =>
      offer(`sell-${prize.kind}-${prize.id}`, [
        { kind: 'lose', prize },
        { kind: 'money', amount: inTens(priceOf(traveller, prize) * saleShare) },
      ]),
    );
  return [...new Map(offers.map((each) => [each.id, each])).values()];
}

export const SHOP: SceneRules<'shop'> = {
  shop: {
    offers: (traveller, { shelf, rerolls }) => [
      ...shelf.flatMap((prize, place) =>
        prize
          ? [offer(`buy-${place}`, [prize], refusePurchase(traveller, prize), priceOf(traveller, prize))]
          : [],
      ),
      ...sales(traveller),
      offer('reroll', [], null, rerollPrice * (rerolls + 1)),
      offer('leave'),
    ],
    take(traveller, scene, id) {
      if (id === 'leave') return;
      if (id === 'reroll') scene.shelf = stockShelf(traveller, ++scene.rerolls);
      else if (id.startsWith('buy-')) scene.shelf[numberIn(id)] = null;
      traveller.descent.scenes.unshift(scene);
    },
    view: (_, { kind, rerolls }) => ({ kind, rerolls }),
  },
};
