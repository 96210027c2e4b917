import { CURIOSITIES } from './curiosities';
import { STANDARDS } from './standards';
import { weapon, type Weapon } from './weapon';

export type { Weapon };

export const WEAPONS = { ...STANDARDS, ...CURIOSITIES };
export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

/** What goes off without being fired. */
export const HAZARDS = {
  meteor: weapon({ family: 'shells', damage: 28, radius: 56, price: 0, pack: 0 }),
  barrel: weapon({ family: 'shells', damage: 32, radius: 84, price: 0, pack: 0 }),
};
export type HazardId = keyof typeof HAZARDS;

export const isNuclear = ({ family }: Pick<Weapon, 'family'>): boolean => family === 'nuclear';
export const isUnlimited = ({ price }: Pick<Weapon, 'price'>): boolean => price === 0;
