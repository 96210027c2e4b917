// What `npm run sim -- --content` lists.
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';
import { SURVIVAL_ACHIEVEMENTS } from '@shared/content/achievements/survival';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { EVENT_IDS } from '@shared/content/descent/events';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import type { ItemId } from '@shared/content/items';
import { TIER_IDS } from '@shared/content/rounds';
import type { WeaponId } from '@shared/content/weapons';
import { isIn, type Ruleset } from '../sim/model/ruleset';

export const weaponsOnSale = ({ pools, weapons }: Ruleset): WeaponId[] =>
  pools.wares.filter((ware) => isIn(weapons, ware));

export const itemsOnSale = ({ pools, items }: Ruleset): ItemId[] =>
  pools.wares.filter((ware) => isIn(items, ware));

const descentContent = ({ id }: Ruleset, ids: readonly string[]): readonly string[] => (id === 1 ? [] : ids);

/** Every kind has its key, whether or not the ruleset has any of it. */
export const contentOf = (rules: Ruleset): Record<string, readonly string[]> => ({
  weapons: [rules.sidearm, ...weaponsOnSale(rules)],
  items: itemsOnSale(rules),
  walls: rules.pools.walls,
  mods: descentContent(rules, MOD_IDS),
  relics: descentContent(rules, RELIC_IDS),
  enemies: [...TIER_IDS, ...descentContent(rules, FOE_IDS)],
  rivals: descentContent(rules, RIVAL_IDS),
  bosses: descentContent(rules, BOSS_IDS),
  events: descentContent(rules, EVENT_IDS),
  challenges: rules.pools.challenges,
  achievements: rules.id === 1 ? Object.keys(SURVIVAL_ACHIEVEMENTS) : ACHIEVEMENT_IDS,
});
