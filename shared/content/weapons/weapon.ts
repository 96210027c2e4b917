import type { Flight, Ground, Payload } from './parts';

export interface Weapon {
  family: 'shells' | 'ground' | 'swarm' | 'earthworks' | 'occult' | 'nuclear';
  /** A `range` weapon is fired instead of rolling, carries no tint, and counts as no shot. */
  use: 'attack' | 'seal' | 'cover' | 'range';
  /** Of one blast, at its centre. */
  damage: number;
  /** In an enemy's hands, where that is less. */
  enemyDamage?: number;
  /** Damage that is added for each elder sign rolled, or each slot of madness. */
  scaling?: { by: 'elders' | 'madness'; damage: number };
  radius: number;
  /** How many blasts one firing makes at most; the card's maximum is `blasts × damage`. */
  blasts: number;
  /** Of one pack. Free weapons never run out. */
  price: number;
  pack: number;
  flight: Flight;
  ground: Ground;
  payload: Payload;
  /** What the things that its payload throws do on meeting the ground. */
  childGround: Ground;
  /** The share of the wind that it feels. */
  windage: number;
  /** Madness that firing it costs. */
  curse: number;

  // Only mods change these.
  /** What it also does in the air. */
  fins: readonly Flight[];
  /** What it does on the ground, in turn, before its own way. */
  legs: readonly Ground[];
  /** How many times one firing launches it. */
  copies: number;
  /** The cells of a crack that it plants where it first goes off. */
  plants: number;
  /** How far its blasts knock tanks. */
  knock: number;
  choosesTint: boolean;
}

type Row = Pick<Weapon, 'family' | 'damage' | 'radius' | 'price' | 'pack'> & Partial<Weapon>;
export const weapon = (row: Row): Weapon => ({
  use: 'attack',
  blasts: 1,
  flight: { kind: 'arc' },
  ground: { kind: 'burst' },
  payload: { kind: 'blast' },
  childGround: { kind: 'burst' },
  windage: 1,
  curse: 0,
  fins: [],
  legs: [],
  copies: 1,
  plants: 0,
  knock: 0,
  choosesTint: false,
  ...row,
});
