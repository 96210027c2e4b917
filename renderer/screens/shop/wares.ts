import type { WareId } from '@shared/commands';
import { ITEMS, type ItemId } from '@shared/content/items';
import { WEAPONS, type Weapon } from '@shared/content/weapons';
import { t } from '@shared/messages';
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

/** A weapon or an item, as the shop shows it. */
export interface Ware {
  name: string;
  description: string;
  price: number;
  pack: number;
  family: { name: string; tone: string };
  weapon: Weapon | null;
  /** What an item's card says in place of a weapon's figures. */
  gist?: string;
}

export const isItem = (id: WareId): id is ItemId => id in ITEMS;

const familyOf = (id: WareId): Family => (isItem(id) ? 'item' : WEAPONS[id].family);

export function wareOf(id: WareId): Ware {
  const family = { name: t(`families.${familyOf(id)}`), tone: TONES[familyOf(id)] };
  if (!isItem(id)) {
    const weapon = WEAPONS[id];
    return {
      name: t(`weapons.${id}.name`),
      description: t(`weapons.${id}.description`),
      price: weapon.price,
      pack: weapon.pack,
      family,
      weapon,
    };
  }
  const { price, amount } = ITEMS[id];
  return {
    name: t(`items.${id}.name`),
    description: itemDescription(id, amount),
    price,
    pack: 1,
    family,
    weapon: null,
    gist: t(`screens.shop.gists.${id}`, { amount }),
  };
}

export const shelfPlace = (id: WareId): number => Object.keys(TONES).indexOf(familyOf(id));
