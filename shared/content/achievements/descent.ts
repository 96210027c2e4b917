// Most bring a relic or a mod into the pool.
import { COMMANDER_IDS } from '../commanders';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '../descent/bestiary';
import { DEPTH_IDS } from '../descent/depths';
import { achievement } from './achievement';

export const DESCENT_ACHIEVEMENTS = {
  'the-way-down': achievement({ group: 'descent', emblem: 'mole', goal: 1 }),
  'under-the-roof': achievement({ group: 'descent', emblem: 'shaft', goal: 1 }),
  'rock-bottom': achievement({ group: 'descent', emblem: 'landslide', goal: 1 }),
  'first-light': achievement({ group: 'descent', emblem: 'ward', goal: 1 }),
  'night-watch': achievement({ group: 'descent', emblem: 'anchor', goal: 1 }),
  'welcome-home': achievement({ group: 'descent', emblem: 'fever', goal: 1 }),
  'halfway-house': achievement({ group: 'descent', emblem: 'taproot', goal: 5 }),
  'no-further': achievement({ group: 'descent', emblem: 'gravity-well', goal: DEPTH_IDS.length }),
  'full-crew': achievement({ group: 'descent', emblem: 'swap', goal: COMMANDER_IDS.length }),
  commuter: achievement({ group: 'descent', emblem: 'jump-jets', goal: 10 }),
  'field-guide': achievement({ group: 'descent', emblem: 'rangefinder', goal: FOE_IDS.length }),
  'rogues-gallery': achievement({ group: 'descent', emblem: 'decoy', goal: RIVAL_IDS.length }),
  'giant-killer': achievement({ group: 'descent', emblem: 'ram', goal: BOSS_IDS.length }),
  'well-travelled': achievement({ group: 'descent', emblem: 'boomerang', goal: 20 }),
  antiquarian: achievement({ group: 'descent', emblem: 'omen', goal: 45 }),
  magpie: achievement({ group: 'daring', emblem: 'siphon', goal: 16 }),
  'one-track-mind': achievement({ group: 'daring', emblem: 'conductor', goal: 6 }),
  'fully-loaded': achievement({ group: 'daring', emblem: 'fan', goal: 3 }),
  overkill: achievement({ group: 'daring', emblem: 'geyser', goal: 250 }),
  'clean-sweep': achievement({ group: 'daring', emblem: 'mudslide', goal: 3 }),
  'not-a-scratch': achievement({ group: 'daring', emblem: 'deflector', goal: 1 }),
  'short-work': achievement({ group: 'daring', emblem: 'grenade', goal: 1 }),
  'after-you': achievement({ group: 'daring', emblem: 'lullaby', goal: 1 }),
  showboat: achievement({ group: 'daring', emblem: 'dye', goal: 50 }),
  'extra-credit': achievement({ group: 'daring', emblem: 'mine', goal: 20 }),
  'lucky-devil': achievement({ group: 'daring', emblem: 'gambit', goal: 20 }),
  lapidary: achievement({ group: 'daring', emblem: 'loaded-die', goal: 6 }),
  'running-on-fumes': achievement({ group: 'daring', emblem: 'wind-fan', goal: 1 }),
  'travelling-light': achievement({ group: 'daring', emblem: 'point-defence', goal: 1 }),
  'never-blinked': achievement({ group: 'daring', emblem: 'jammer', goal: 1 }),
};
