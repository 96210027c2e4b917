export const ITEM_IDS = [
  'shield',
  'heavy-shield',
  'parachute',
  'repair-kit',
  'fuel',
  'teleport',
  'tint-switch',
  'sedative',
] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export interface Item {
  name: string;
  description: string;
  /** Of one. */
  price: number;
  /** The item's one figure, in the unit that its description gives. */
  amount: number;
}

const item = (name: string, price: number, amount: number, describe: (amount: number) => string): Item => ({
  name,
  price,
  amount,
  description: describe(amount),
});

export const ITEMS: Record<ItemId, Item> = {
  shield: item('Shield', 800, 30, (n) => `Soaks up ${n} damage this round.`),
  'heavy-shield': item(
    'Heavy Shield',
    1900,
    70,
    (n) => `Soaks up ${n} damage this round: enough for a nuke.`,
  ),
  parachute: item('Parachute', 200, 1, () => 'Opens by itself, and cancels the damage of one fall.'),
  'repair-kit': item('Repair Kit', 1000, 40, (n) => `Repairs ${n} health.`),
  fuel: item('Fuel', 200, 160, (n) => `Drive ${n} further this round.`),
  teleport: item(
    'Teleport',
    500,
    1,
    () => 'Jump to the safest ground on your side, away from cracks and the enemy’s aim.',
  ),
  'tint-switch': item(
    'Tint Switch',
    200,
    1,
    () => 'Choose this shell’s tint, as an elder sign would let you.',
  ),
  sedative: item(
    'Sedative',
    1500,
    2,
    (n) => `Heals ${n} madness, but drains all your Nerve. One dose a round.`,
  ),
};
