// Each is an effect in main/sim/effects/relics.
import type { CommanderId } from '../commanders';
import type { Gift } from './boons';

export const BUILD_IDS = ['gambler', 'madman', 'mender', 'breaker', 'trick-shot', 'sapper'] as const;
export type BuildId = (typeof BUILD_IDS)[number];

export type Rarity = 'common' | 'uncommon' | 'rare' | 'boss';

export interface Relic {
  rarity: Rarity;
  /** Offers lean towards the builds that are held. */
  build: BuildId | null;
  /** As it is taken. */
  gives?: readonly Gift[];
}

const TABLE = {
  'spare-plate': { rarity: 'common', build: null, gives: [{ kind: 'maxHull', amount: 15 }] },
} as const satisfies Record<string, { rarity: Rarity; build: BuildId | null; gives?: readonly object[] }>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = Object.keys(RELICS) as RelicId[];

export const STARTING_RELICS: Record<CommanderId, RelicId> = {
  gunner: 'spare-plate',
  occultist: 'spare-plate',
  seismologist: 'spare-plate',
  warden: 'spare-plate',
};
