// The bots of ruleset 1, which buy from a list and know their items by name. Their output is pinned, mistakes and all.
import type { WareId } from '@shared/commands';
import type { ItemId } from '@shared/content/items';
import { isUnlimited } from '@shared/content/weapons';
import { distance, maxBy } from '@shared/math';
import type { Doctrine } from '../player/doctrine';
import type { Outlook } from '../player/outlook';
import type { BotName } from '../player/personas';
import { THREAT } from '../player/worth';

/** Keep `upTo` in stock, from round `from` on. Earlier wishes come first. */
type Wish = [ware: WareId, upTo: number, from: number];

// prettier-ignore
const EXPERT: Wish[] = [
  ['missile', 3, 3], ['shield', 1, 7], ['seeker', 1, 5], ['siege-shell', 2, 6], ['sealant', 1, 7],
  ['repair-kit', 1, 9], ['cluster', 2, 8], ['sedative', 1, 9], ['heavy-shield', 1, 10], ['mirv', 2, 10],
];

// prettier-ignore
const WISHES: Partial<Record<BotName, Wish[]>> = {
  novice: [['missile', 6, 1], ['roller', 1, 1]],
  regular: [['missile', 5, 1], ['cluster', 2, 3], ['repair-kit', 1, 6], ['mirv', 1, 6]],
  'crack-blind': EXPERT.filter(([ware]) => ware !== 'sealant'),
};

const SEDATE_FROM = 17;

function chooseItem({ rules, view, me, foe, persona }: Outlook): ItemId | undefined {
  const { player, round } = view;
  const ring = foe.intent?.ring;
  const isRinged = !!ring && distance(ring, me) < ring.radius;
  const isExposed = me.shield === 0 && (isRinged || (THREAT[round.tier] > 20 && me.health < 70));
  const wanted: Partial<Record<ItemId, boolean>> = {
    teleport: isRinged,
    'heavy-shield': isExposed,
    shield: isExposed,
    'repair-kit': me.health <= me.maxHealth - rules.items['repair-kit'].amount - 10,
    sedative: persona.isTactical && player.madness >= SEDATE_FROM && player.nerve <= 1,
  };
  return player.items.find(({ item, refusal }) => !refusal && wanted[item])?.item;
}

export const byWishList = (bot: BotName): Doctrine => ({
  elevations: [50, 58, 66, 74, 82],
  nextPurchase: ({ round }, { offers }) =>
    (WISHES[bot] ?? EXPERT).find(
      ([ware, upTo, from]) =>
        round.number >= from &&
        offers.some((offer) => offer.ware === ware && offer.owned < upTo && !offer.refusal),
    )?.[0],
  chooseItem,
  attackers({ rules, persona }, ready) {
    const harmful = ready.filter((weapon) => rules.weapons[weapon].damage > 0 && weapon !== 'beam');
    if (persona.isTactical) return harmful;
    // Others reach for the biggest thing that they have, or else the free one.
    const biggest = maxBy(harmful, (weapon) => rules.weapons[weapon].price) ?? rules.sidearm;
    return [...new Set([biggest, rules.sidearm])];
  },
  leads: () => false,
  dismisses: false,
  ammunitionCost({ rules, view, persona }, id) {
    const weapon = rules.weapons[id];
    if (!persona.isTactical || isUnlimited(weapon)) return 0;
    return weapon.price / weapon.pack / (3 * THREAT[view.round.tier]);
  },
  sideWorth: () => 0,
});
