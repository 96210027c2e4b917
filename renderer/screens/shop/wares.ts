import type { WareId } from '@shared/commands';
import { ITEMS, type ItemId } from '@shared/content/items';
import { WEAPONS, type Weapon } from '@shared/content/weapons';

/** In the order of the shelves. */
const FAMILIES: Record<Weapon['family'] | 'item', { name: string; tone: string }> = {
  shells: { name: 'Shell', tone: 'var(--cyan)' },
  earthworks: { name: 'Earthworks', tone: 'var(--gold)' },
  ground: { name: 'Ground weapon', tone: 'var(--orange)' },
  swarm: { name: 'Swarm', tone: 'var(--pink)' },
  occult: { name: 'Occult', tone: 'var(--violet)' },
  nuclear: { name: 'Nuclear', tone: 'var(--green)' },
  item: { name: 'Item', tone: '#7fa8ff' },
};

/** A weapon or an item, as the shop shows it. */
export interface Ware {
  name: string;
  description: string;
  price: number;
  pack: number;
  family: { name: string; tone: string };
  weapon: Weapon | null;
}

export const isItem = (id: WareId): id is ItemId => id in ITEMS;

export const wareOf = (id: WareId): Ware =>
  isItem(id)
    ? { ...ITEMS[id], pack: 1, family: FAMILIES.item, weapon: null }
    : { ...WEAPONS[id], family: FAMILIES[WEAPONS[id].family], weapon: WEAPONS[id] };

export const shelfPlace = (id: WareId): number => Object.values(FAMILIES).indexOf(wareOf(id).family);

export const damageText = ({ blasts, damage }: Weapon): string =>
  blasts > 1 ? `${blasts}×${damage}` : String(damage);
