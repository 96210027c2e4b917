// What `npm run sim -- --content` lists.
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';
import { SURVIVAL_ACHIEVEMENTS } from '@shared/content/achievements/survival';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { TIER_IDS } from '@shared/content/rounds';
import { itemsOnSale, weaponsOnSale, type Ruleset } from '../sim/model/ruleset';

const descentContent = ({ id }: Ruleset, ids: readonly string[]): readonly string[] => (id === 1 ? [] : ids);

/** Every kind has its key, whether or not the ruleset has any of it. */
export const contentOf = (rules: Ruleset): Record<string, readonly string[]> => ({
  weapons: [rules.sidearm, ...weaponsOnSale(rules)],
  items: itemsOnSale(rules),
  walls: rules.pools.walls,
  mods: rules.pools.mods,
  relics: rules.pools.relics,
  enemies: [...TIER_IDS, ...descentContent(rules, FOE_IDS)],
  rivals: descentContent(rules, RIVAL_IDS),
  bosses: descentContent(rules, BOSS_IDS),
  events: rules.pools.events,
  challenges: rules.pools.challenges,
  achievements: rules.id === 1 ? Object.keys(SURVIVAL_ACHIEVEMENTS) : ACHIEVEMENT_IDS,
});
