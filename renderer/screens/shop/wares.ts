import type { WareId } from '@shared/commands';
import { ITEMS, type ItemId } from '@shared/content/items';
import { WEAPONS, type Weapon } from '@shared/content/weapons';
import { t } from '@shared/messages';
import type { ShopOffer } from '@shared/view';
import { itemDescription } from '@shared/words/wares';

type Family = Weapon['family'] | 'item';

/** In the order of the shelves. */
const TONES: Record<Family, string> = {
  shells: 'var(--cyan)',
  earthworks: 'var(--gold)',
  ground: 'var(--orange)',
  swarm: 'var(--pink)',
  occult: 'var(--violet)',
  nuclear: 'var(--green)',
  item: '#7fa8ff',
};

/** What the shop says of a weapon or an item. Its figures are the offer's, since they differ between rulesets. */
interface Ware {
  name: string;
  description: string;
  family: { name: string; tone: string };
  /** What an item's card says in place of a weapon's figures. */
  gist?: string;
}

export const isItem = (id: WareId): id is ItemId => id in ITEMS;

const familyOf = (id: WareId): Family => (isItem(id) ? 'item' : WEAPONS[id].family);

export function wareOf({ ware: id, amount }: ShopOffer): Ware {
  const family = { name: t(`families.${familyOf(id)}`), tone: TONES[familyOf(id)] };
  if (!isItem(id))
    return { name: t(`weapons.${id}.name`), description: t(`weapons.${id}.description`), family };
  const figure = { amount: amount ?? 0 };
  return {
    name: t(`items.${id}.name`),
    description: itemDescription(id, figure.amount),
    family,
    gist: t(`screens.shop.gists.${id}`, figure),
  };
}

export const shelfPlace = (id: WareId): number => Object.keys(TONES).indexOf(familyOf(id));
