// The base. Released rulesets are overlays on it, so a change here must be undone in each of them.
import { COMMANDERS } from '@shared/content/commanders';
import { LANDSCAPES, WALL_MODES, WALLS } from '@shared/content/field';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { COMMON_POWERS } from '@shared/content/powers';
import { ENEMIES, roundRules } from '@shared/content/rounds';
import { TUNING } from '@shared/content/tuning';
import { isUnlimited, WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { NEWEST_RULES } from '@shared/run';
import { CHALLENGE_EFFECTS } from '../effects/challenges';
import { POWER_EFFECTS } from '../effects/powers';
import type { Ruleset } from '../model/ruleset';
import { SURVIVAL } from '../modes/survival';
import { LESSON } from '../modes/training/rigging';
import { TRAINING } from '../modes/training/training';

export const NEWEST: Ruleset = {
  id: NEWEST_RULES,
  weapons: WEAPONS,
  items: ITEMS,
  walls: WALLS,
  enemies: ENEMIES,
  commanders: COMMANDERS,
  effects: { ...POWER_EFFECTS, ...CHALLENGE_EFFECTS, lesson: LESSON },
  modes: { standard: SURVIVAL, daily: SURVIVAL, seeded: SURVIVAL, challenge: SURVIVAL, training: TRAINING },
  tuning: TUNING,
  lingeringWrecks: false,
  sidearm: 'basic',
  rounds: roundRules,
  pools: {
    landscapes: LANDSCAPES,
    walls: WALL_MODES,
    wares: [...WEAPON_IDS.filter((id) => !isUnlimited(WEAPONS[id])), ...ITEM_IDS],
    powers: COMMON_POWERS,
  },
};
