// Most bring a relic or a mod into the pool.
import { COMMANDER_IDS } from '../commanders';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '../descent/bestiary';
import { DEPTH_IDS } from '../descent/depths';
import { achievement } from './achievement';

export const DESCENT_ACHIEVEMENTS = {
  'the-way-down': achievement({
    group: 'descent',
    emblem: 'mole',
    goal: 1,
    rewards: [
      { kind: 'mod', id: 'twin-barrel' },
      { kind: 'relic', id: 'full-spread' },
    ],
  }),
  'under-the-roof': achievement({
    group: 'descent',
    emblem: 'shaft',
    goal: 1,
    rewards: [
      { kind: 'mod', id: 'hex' },
      { kind: 'relic', id: 'trapdoor' },
    ],
  }),
  'rock-bottom': achievement({
    group: 'descent',
    emblem: 'landslide',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'stolen-hour' }],
  }),
  'first-light': achievement({
    group: 'descent',
    emblem: 'ward',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'white-flame' }],
  }),
  'night-watch': achievement({
    group: 'descent',
    emblem: 'anchor',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'rose-window' }],
  }),
  'welcome-home': achievement({
    group: 'descent',
    emblem: 'fever',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'fourth-die' }],
  }),
  'halfway-house': achievement({
    group: 'descent',
    emblem: 'taproot',
    goal: 5,
    rewards: [{ kind: 'relic', id: 'glass-heart' }],
  }),
  'no-further': achievement({ group: 'descent', emblem: 'gravity-well', goal: DEPTH_IDS.length }),
  'full-crew': achievement({ group: 'descent', emblem: 'swap', goal: COMMANDER_IDS.length }),
  commuter: achievement({ group: 'descent', emblem: 'jump-jets', goal: 10 }),
  'field-guide': achievement({
    group: 'descent',
    emblem: 'rangefinder',
    goal: FOE_IDS.length,
    rewards: [{ kind: 'mod', id: 'drill' }],
  }),
  'rogues-gallery': achievement({
    group: 'descent',
    emblem: 'decoy',
    goal: RIVAL_IDS.length,
    rewards: [{ kind: 'relic', id: 'voodoo-doll' }],
  }),
  'giant-killer': achievement({ group: 'descent', emblem: 'ram', goal: BOSS_IDS.length }),
  'well-travelled': achievement({
    group: 'descent',
    emblem: 'boomerang',
    goal: 20,
    rewards: [{ kind: 'relic', id: 'piggy-bank' }],
  }),
  antiquarian: achievement({
    group: 'descent',
    emblem: 'omen',
    goal: 45,
    rewards: [{ kind: 'relic', id: 'golden-idol' }],
  }),
  magpie: achievement({ group: 'daring', emblem: 'siphon', goal: 16 }),
  'one-track-mind': achievement({
    group: 'daring',
    emblem: 'conductor',
    goal: 6,
    rewards: [{ kind: 'relic', id: 'spiral-key' }],
  }),
  'fully-loaded': achievement({
    group: 'daring',
    emblem: 'fan',
    goal: 3,
    rewards: [{ kind: 'relic', id: 'carbon-paper' }],
  }),
  overkill: achievement({
    group: 'daring',
    emblem: 'geyser',
    goal: 250,
    rewards: [{ kind: 'relic', id: 'broken-seal' }],
  }),
  'clean-sweep': achievement({
    group: 'daring',
    emblem: 'mudslide',
    goal: 3,
    rewards: [{ kind: 'relic', id: 'jumper-cables' }],
  }),
  'not-a-scratch': achievement({
    group: 'daring',
    emblem: 'deflector',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'molehill' }],
  }),
  'short-work': achievement({
    group: 'daring',
    emblem: 'grenade',
    goal: 1,
    rewards: [{ kind: 'mod', id: 'piston' }],
  }),
  'after-you': achievement({
    group: 'daring',
    emblem: 'lullaby',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'screaming-skull' }],
  }),
  showboat: achievement({
    group: 'daring',
    emblem: 'dye',
    goal: 50,
    rewards: [{ kind: 'relic', id: 'bumper' }],
  }),
  'extra-credit': achievement({
    group: 'daring',
    emblem: 'mine',
    goal: 20,
    rewards: [{ kind: 'relic', id: 'jack-in-the-box' }],
  }),
  'lucky-devil': achievement({
    group: 'daring',
    emblem: 'gambit',
    goal: 20,
    rewards: [{ kind: 'relic', id: 'jackpot' }],
  }),
  lapidary: achievement({ group: 'daring', emblem: 'loaded-die', goal: 6 }),
  'running-on-fumes': achievement({
    group: 'daring',
    emblem: 'wind-fan',
    goal: 1,
    rewards: [{ kind: 'relic', id: 'red-ledger' }],
  }),
  'travelling-light': achievement({ group: 'daring', emblem: 'point-defence', goal: 1 }),
  'never-blinked': achievement({ group: 'daring', emblem: 'jammer', goal: 1 }),
};
