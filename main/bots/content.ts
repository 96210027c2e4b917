// What `npm run sim -- --content` lists.
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';
import type { ItemId } from '@shared/content/items';
import { TIER_IDS } from '@shared/content/rounds';
import type { WeaponId } from '@shared/content/weapons';
import { isIn, type Ruleset } from '../sim/model/ruleset';

export const weaponsOnSale = ({ pools, weapons }: Ruleset): WeaponId[] =>
  pools.wares.filter((ware) => isIn(weapons, ware));

export const itemsOnSale = ({ pools, items }: Ruleset): ItemId[] =>
  pools.wares.filter((ware) => isIn(items, ware));

/** Every kind has its key, whether or not the game has any of it. */
export const contentOf = (rules: Ruleset): Record<string, readonly string[]> => ({
  weapons: [rules.sidearm, ...weaponsOnSale(rules)],
  items: itemsOnSale(rules),
  walls: rules.pools.walls,
  mods: [],
  relics: [],
  enemies: TIER_IDS,
  rivals: [],
  bosses: [],
  events: [],
  challenges: rules.pools.challenges,
  achievements: ACHIEVEMENT_IDS,
});
