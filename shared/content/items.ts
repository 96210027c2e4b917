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
  shield: item('shield', 800, 30),
  'heavy-shield': item('shield', 1900, 70),
  parachute: item('parachute', 200),
  'repair-kit': item('repair', 1000, 40),
  fuel: item('fuel', 200, 160),
  teleport: item('teleport', 500),
  'tint-switch': item('tint', 200),
  sedative: item('sedate', 1500, 2),
  deflector: item('deflecting', 700),
  'point-defence': item('defended', 1100),
  'jump-jets': item('jump', 300, 260),
  swap: item('swap', 600),
  decoy: item('decoy', 700, 170),
  anchor: item('anchored', 350),
  'wind-fan': item('still', 150),
  rangefinder: item('range', 500),
  'loaded-die': item('load', 300),
  ward: item('warded', 400),
};
export type ItemId = keyof typeof ITEMS;
export const ITEM_IDS = Object.keys(ITEMS) as ItemId[];
