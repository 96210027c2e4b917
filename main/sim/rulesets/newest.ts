// The base. Released rulesets are overlays on it, so a change here must be undone in each of them.
import { CHALLENGE_IDS } from '@shared/content/challenges';
import { COMMANDERS } from '@shared/content/commanders';
import { EVENT_IDS } from '@shared/content/descent/events';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { LANDSCAPES, WALL_MODES, WALLS } from '@shared/content/field';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { COMMON_POWERS } from '@shared/content/powers';
import { ENEMIES, roundRules } from '@shared/content/rounds';
import { TUNING } from '@shared/content/tuning';
import { HAZARDS, isUnlimited, WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { NEWEST_RULES } from '@shared/content/modes';
import { CHALLENGE_EFFECTS } from '../effects/challenges';
import { DEPTH_EFFECTS } from '../effects/depths';
import { POWER_EFFECTS } from '../effects/powers';
import { RELIC_EFFECTS } from '../effects/relics';
import type { Ruleset } from '../model/ruleset';
import { THE_DESCENT } from '../modes/descent/descent';
import { RIVAL_WAYS } from '../modes/descent/rivals';
import { WAYS } from '../modes/descent/ways';
import { RANGE, SANDBOX } from '../modes/range';
import { variedStarts } from '../modes/starts';
import { SURVIVAL } from '../modes/survival';
import { LESSON } from '../modes/training/rigging';
import { TRAINING } from '../modes/training/training';
import { MATCH_TERMS } from '../modes/versus/terms';
import { VERSUS } from '../modes/versus/versus';

export const NEWEST: Ruleset = {
  id: NEWEST_RULES,
  weapons: WEAPONS,
  hazards: HAZARDS,
  items: ITEMS,
  walls: WALLS,
  enemies: ENEMIES,
  commanders: COMMANDERS,
  effects: {
    ...POWER_EFFECTS,
    ...CHALLENGE_EFFECTS,
    lesson: LESSON,
    sandbox: SANDBOX,
    match: MATCH_TERMS,
    descent: WAYS,
    rival: RIVAL_WAYS,
    ...RELIC_EFFECTS,
    ...DEPTH_EFFECTS,
  },
  modes: {
    standard: SURVIVAL,
    daily: SURVIVAL,
    seeded: SURVIVAL,
    challenge: SURVIVAL,
    training: TRAINING,
    range: RANGE,
    descent: THE_DESCENT,
    versus: VERSUS,
  },
  tuning: TUNING,
  lingeringWrecks: false,
  roundsEachCell: false,
  sidearm: 'basic',
  rounds: roundRules,
  layOut: variedStarts,
  pools: {
    landscapes: LANDSCAPES,
    walls: WALL_MODES,
    wares: [...WEAPON_IDS.filter((id) => !isUnlimited(WEAPONS[id])), ...ITEM_IDS],
    powers: COMMON_POWERS,
    challenges: CHALLENGE_IDS,
    relics: RELIC_IDS,
    mods: MOD_IDS,
    events: EVENT_IDS,
  },
};
