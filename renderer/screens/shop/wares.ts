import { t } from '@shared/messages';
import { isItem, SHELF_OF, type Shelf } from '@shared/shelves';
import type { ShopOffer } from '@shared/view';
import { itemDescription, wareName } from '@shared/words/wares';
import { SHELF_TONES } from '../parts/shelfTones';

/** What the shop says of a weapon or an item. Its figures are the offer's, since they differ between rulesets. */
interface Ware {
  name: string;
  description: string;
  tone: string;
  /** What an item's card says in place of a weapon's figures. */
  gist?: string;
}

export function wareOf({ ware: id, amount }: ShopOffer): Ware {
  const common = { name: wareName(id), tone: SHELF_TONES[SHELF_OF[id]] };
  if (!isItem(id)) return { ...common, description: t(`weapons.${id}.description`) };
  const figure = { amount: amount ?? 0 };
  return {
    ...common,
    description: itemDescription(id, figure.amount),
    gist: t(`screens.shop.gists.${id}`, figure),
  };
}

/** Cheapest first, so that no card that can still be bought slides under the pointer when others are hidden. */
export const offersOn = (shelf: Shelf, offers: readonly ShopOffer[]): ShopOffer[] =>
  offers.filter(({ ware }) => SHELF_OF[ware] === shelf).sort((a, b) => a.price - b.price);

/** What has just been bought counts, or it could not be undone. */
export const isAffordable = ({ refusal, bought }: ShopOffer): boolean => refusal === null || bought > 0;
