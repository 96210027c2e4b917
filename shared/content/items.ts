import type { Condition } from './conditions';

export interface Item {
  /** Of one. */
  price: number;
  /** The item's one figure, in the unit that its description gives. */
  amount: number;
  /** Each kind has its rule in main/sim/run/items. */
  does:
    | 'shield'
    | 'parachute'
    | 'repair'
    | 'fuel'
    | 'teleport'
    | 'tint'
    | 'sedate'
    | 'jump'
    | 'swap'
    | 'decoy'
    | 'still'
    | 'range'
    | 'load'
    | Exclude<Condition, 'jammed' | 'lulled'>;
}

const item = (does: Item['does'], price: number, amount = 1): Item => ({ does, price, amount });

export const ITEMS = {
  shield: item('shield', 750, 30),
  'heavy-shield': item('shield', 1700, 70),
  parachute: item('parachute', 200),
  'repair-kit': item('repair', 1000, 40),
  fuel: item('fuel', 200, 160),
  teleport: item('teleport', 600),
  'tint-switch': item('tint', 200),
  sedative: item('sedate', 1000, 2),
  deflector: item('deflecting', 900),
  'point-defence': item('defended', 1350),
  'jump-jets': item('jump', 450, 260),
  swap: item('swap', 800),
  decoy: item('decoy', 1250, 170),
  anchor: item('anchored', 450),
  'wind-fan': item('still', 100),
  rangefinder: item('range', 250),
  'loaded-die': item('load', 350),
  ward: item('warded', 250),
};
export type ItemId = keyof typeof ITEMS;
export const ITEM_IDS = Object.keys(ITEMS) as ItemId[];
