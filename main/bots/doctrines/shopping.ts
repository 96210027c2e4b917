// Buys whatever adds most to the round ahead for its price, until nothing pays.
import type { WareId } from '@shared/commands';
import type { WeaponId } from '@shared/content/weapons';
import { maxBy, sum } from '@shared/math';
import type { ShopOffer } from '@shared/view';
import { isIn } from '../../sim/model/ruleset';
import type { Picture } from '../player/outlook';
import type { Thought } from '../player/thought';
import { itemWorth, needAhead } from './itemWorth';
import { worthOn, type Care, type Occasion } from './rehearsal';
import { pointsPerDollar } from './stakes';

/** One item can be used in a turn, so each one that is carried leaves less to do for the next. */
const CROWDING = 0.85;
/** How many weapons it studies, of those that look best at a glance. */
const SHORTLIST = 8;
/** No shot gains more than this share of the enemy's health over the free one. */
const MOST_GAIN = 0.6;

interface Use {
  occasion: Occasion;
  gain: number;
}

/** What is in the rack and the basket so far, and which of the round's shots that leaves to the free weapon. */
class Loadout {
  private readonly items = new Set<WareId>();

  constructor(
    private readonly picture: Picture,
    private open: Occasion[],
  ) {}

  private *usesOf(weapon: WeaponId, shots: number, care: Care): Thought<Use[]> {
    const { sidearm } = this.picture.rules;
    const uses: Use[] = [];
    for (const occasion of this.open) {
      const gain = (yield* worthOn(occasion, weapon, care)) - (yield* worthOn(occasion, sidearm, care));
      uses.push({ occasion, gain });
      yield;
    }
    return uses
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, shots);
  }

  *add(ware: WareId, count: number): Thought<void> {
    if (isIn(this.picture.rules.weapons, ware)) {
      const used = (yield* this.usesOf(ware, count, 'study')).map(({ occasion }) => occasion);
      this.open = this.open.filter((occasion) => !used.includes(occasion));
    } else this.items.add(ware);
  }

  *gainOf({ ware, pack }: ShopOffer, care: Care): Thought<number> {
    const { picture, items } = this;
    if (isIn(picture.rules.weapons, ware))
      return sum((yield* this.usesOf(ware, pack, care)).map(({ gain }) => gain));
    const worth = items.has(ware) ? 0 : itemWorth(picture, needAhead(picture), picture.rules.items[ware]);
    return [...items].reduce((left) => left * CROWDING, worth);
  }
}

export function* shoppingList(
  picture: Picture,
  occasions: Occasion[],
  offers: readonly ShopOffer[],
): Thought<WareId[]> {
  const { player, round } = picture.view;
  const loadout = new Loadout(picture, occasions);
  for (const { ware, owned } of offers) if (owned > 0) yield* loadout.add(ware, owned);
  const rate = pointsPerDollar(picture, player.money);
  function* deals(among: readonly ShopOffer[], care: Care): Thought<{ offer: ShopOffer; profit: number }[]> {
    const found = [];
    for (const offer of among)
      found.push({ offer, profit: (yield* loadout.gainOf(offer, care)) - offer.price * rate });
    return found;
  }

  const mayPay = ({ figures, price, pack }: ShopOffer): boolean =>
    figures !== null && price <= player.money && price * rate < pack * MOST_GAIN * round.enemyHealth;
  const studied = (yield* deals(offers.filter(mayPay), 'glance'))
    .sort((a, b) => b.profit - a.profit)
    .slice(0, SHORTLIST)
    .map(({ offer }) => offer)
    .concat(offers.filter(({ figures }) => !figures));

  const list: WareId[] = [];
  for (let purse = player.money; ;) {
    const best = maxBy(
      yield* deals(
        studied.filter(({ price }) => price <= purse),
        'study',
      ),
      ({ profit }) => profit,
    );
    if (!best || best.profit <= 0) return list;
    list.push(best.offer.ware);
    purse -= best.offer.price;
    yield* loadout.add(best.offer.ware, best.offer.pack);
  }
}
