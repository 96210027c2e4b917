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

const GISTS: Record<ItemId, (amount: number) => string> = {
  shield: (amount) => `Blocks ${amount}`,
  'heavy-shield': (amount) => `Blocks ${amount}`,
  parachute: () => 'One safe fall',
  'repair-kit': (amount) => `+${amount} health`,
  fuel: (amount) => `+${amount} range`,
  teleport: () => 'One escape',
  'tint-switch': () => 'Any tint',
  sedative: (amount) => `−${amount} madness`,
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

export const wareOf = (id: WareId): Ware =>
  isItem(id)
    ? { ...ITEMS[id], pack: 1, family: FAMILIES.item, weapon: null, gist: GISTS[id](ITEMS[id].amount) }
    : { ...WEAPONS[id], family: FAMILIES[WEAPONS[id].family], weapon: WEAPONS[id] };

export const shelfPlace = (id: WareId): number => Object.values(FAMILIES).indexOf(wareOf(id).family);

export const damageText = ({ blasts, damage }: Weapon): string =>
  blasts > 1 ? `${blasts}×${damage}` : String(damage);
