// Those of the `survival` group are earned there alone. The rest also count in a Descent.
import { MOST_BLACK_DICE, TRACK } from '../madness';
import { MAX_POWER_LEVEL } from '../powers';
import { achievement } from './achievement';

export const SURVIVAL_ACHIEVEMENTS = {
  'first-steps': achievement({
    group: 'survival',
    emblem: 'gunner',
    goal: 1,
    rewards: [{ kind: 'skin', id: 'blue' }],
  }),
  'cold-start': achievement({
    group: 'survival',
    emblem: 'fuel',
    goal: 3,
    rewards: [{ kind: 'explosion', id: 'ice' }],
  }),
  'chrome-dreams': achievement({
    group: 'survival',
    emblem: 'plating',
    goal: 5,
    rewards: [{ kind: 'skin', id: 'chrome' }],
  }),
  'sunset-strip': achievement({
    group: 'survival',
    emblem: 'napalm',
    goal: 7,
    rewards: [
      { kind: 'skin', id: 'sunset' },
      { kind: 'explosion', id: 'violet' },
    ],
  }),
  veteran: achievement({
    group: 'survival',
    emblem: 'heavy-shield',
    goal: 10,
    rewards: [{ kind: 'bonus', id: 'back-pay' }],
  }),
  'half-life': achievement({
    group: 'survival',
    emblem: 'mini-nuke',
    goal: 12,
    rewards: [
      { kind: 'skin', id: 'toxic' },
      { kind: 'explosion', id: 'emerald' },
    ],
  }),
  'event-horizon': achievement({
    group: 'survival',
    emblem: 'teleport',
    goal: 15,
    rewards: [
      { kind: 'skin', id: 'void' },
      { kind: 'explosion', id: 'gold' },
    ],
  }),
  'scrap-dealer': achievement({
    group: 'survival',
    emblem: 'missile',
    goal: 25,
    rewards: [{ kind: 'bonus', id: 'spare-missile' }],
  }),
  'war-chest': achievement({
    group: 'survival',
    emblem: 'rampart',
    goal: 40_000,
    rewards: [{ kind: 'bonus', id: 'war-chest' }],
  }),
  untouchable: achievement({
    group: 'survival',
    emblem: 'shield',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Untouchable' }],
  }),
  'by-a-thread': achievement({ group: 'survival', emblem: 'repair-kit', goal: 1 }),
  'mutually-assured': achievement({
    group: 'survival',
    emblem: 'air-strike',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Sore Loser' }],
  }),

  'pacifist-run': achievement({
    group: 'artillery',
    emblem: 'tracer',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Efficient' }],
  }),
  'artillery-master': achievement({
    group: 'artillery',
    emblem: 'long-sight',
    goal: 95,
    rewards: [{ kind: 'crosshair', id: 'golden' }],
  }),
  'nuclear-option': achievement({
    group: 'artillery',
    emblem: 'nuke',
    goal: 1,
    rewards: [{ kind: 'emote', id: 'mushroom-cloud' }],
  }),
  'heavy-hitter': achievement({
    group: 'artillery',
    emblem: 'siege-shell',
    goal: 100,
    rewards: [{ kind: 'challenge', id: 'glass-cannon' }],
  }),
  'back-to-basics': achievement({
    group: 'artillery',
    emblem: 'basic',
    goal: 3,
    rewards: [{ kind: 'challenge', id: 'naked-run' }],
  }),
  'quick-draw': achievement({
    group: 'artillery',
    emblem: 'beam',
    goal: 1,
    rewards: [{ kind: 'challenge', id: 'real-time' }],
  }),
  'storm-rider': achievement({
    group: 'artillery',
    emblem: 'seeker',
    goal: 8,
    rewards: [{ kind: 'challenge', id: 'gale' }],
  }),
  'bank-shot': achievement({
    group: 'artillery',
    emblem: 'leapfrog',
    goal: 1,
    rewards: [
      { kind: 'title', id: 'Hustler' },
      { kind: 'challenge', id: 'hall-of-mirrors' },
    ],
  }),
  'long-way-down': achievement({
    group: 'artillery',
    emblem: 'parachute',
    goal: 10,
    rewards: [{ kind: 'challenge', id: 'rising-void' }],
  }),
  collector: achievement({
    group: 'artillery',
    emblem: 'hydra',
    goal: 8,
    rewards: [{ kind: 'title', id: 'Armourer' }],
  }),
  'old-hand': achievement({ group: 'artillery', emblem: 'heavy-roller', goal: 200 }),
  'scorched-earth': achievement({ group: 'artillery', emblem: 'excavator', goal: 10_000 }),

  mender: achievement({
    group: 'cracks',
    emblem: 'warden',
    goal: 20,
    rewards: [{ kind: 'commander', id: 'warden' }],
  }),
  'fault-finder': achievement({
    group: 'cracks',
    emblem: 'seismologist',
    goal: 40,
    rewards: [{ kind: 'commander', id: 'seismologist' }],
  }),
  'double-stitch': achievement({ group: 'cracks', emblem: 'crack-matcher', goal: 2 }),
  'cooling-glass': achievement({
    group: 'cracks',
    emblem: 'sealant',
    goal: 30,
    rewards: [{ kind: 'title', id: 'Glazier' }],
  }),
  'clean-slate': achievement({
    group: 'cracks',
    emblem: 'sanctuary',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Immaculate' }],
  }),
  'chain-reaction': achievement({
    group: 'cracks',
    emblem: 'cluster',
    goal: 4,
    rewards: [{ kind: 'challenge', id: 'fault-line' }],
  }),
  'the-big-one': achievement({
    group: 'cracks',
    emblem: 'quake',
    goal: 80,
    rewards: [{ kind: 'title', id: 'Earthshaker' }],
  }),
  'from-below': achievement({
    group: 'cracks',
    emblem: 'fault-seed',
    goal: 1,
    rewards: [{ kind: 'challenge', id: 'powder-keg' }],
  }),
  'under-pressure': achievement({
    group: 'cracks',
    emblem: 'resonance',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Diamond' }],
  }),
  'good-listener': achievement({ group: 'cracks', emblem: 'slow-cracks', goal: 10 }),
  'give-and-take': achievement({
    group: 'cracks',
    emblem: 'digger',
    goal: 1,
    rewards: [{ kind: 'challenge', id: 'meteor-shower' }],
  }),
  geologist: achievement({ group: 'cracks', emblem: 'heavy-digger', goal: 2000 }),

  'the-eye-opens': achievement({
    group: 'madness',
    emblem: 'occultist',
    goal: 9,
    rewards: [{ kind: 'commander', id: 'occultist' }],
  }),
  'the-brink': achievement({
    group: 'madness',
    emblem: 'void-shell',
    goal: TRACK.lastSlot,
    rewards: [{ kind: 'title', id: 'Unhinged' }],
  }),
  lucid: achievement({
    group: 'madness',
    emblem: 'steady-nerve',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Lucid' }],
  }),
  calamari: achievement({
    group: 'madness',
    emblem: 'dark-pact',
    goal: MOST_BLACK_DICE,
    rewards: [{ kind: 'challenge', id: 'all-in' }],
  }),
  'stars-are-right': achievement({
    group: 'madness',
    emblem: 'mirv',
    goal: 6,
    rewards: [{ kind: 'title', id: 'Chosen' }],
  }),
  obsession: achievement({ group: 'madness', emblem: 'gunnery', goal: MAX_POWER_LEVEL }),
  'second-thoughts': achievement({
    group: 'madness',
    emblem: 'tint-switch',
    goal: 50,
    rewards: [{ kind: 'title', id: 'Gambler' }],
  }),
  'talking-cure': achievement({ group: 'madness', emblem: 'sedative', goal: 20 }),
  'stone-cold-sober': achievement({ group: 'madness', emblem: 'dirt-ball', goal: 3 }),
  'written-in-the-sky': achievement({ group: 'madness', emblem: 'crack-matcher', goal: 4 }),
  'last-laugh': achievement({ group: 'madness', emblem: 'nuke', goal: 1 }),
  'one-of-us': achievement({
    group: 'madness',
    emblem: 'crack-down',
    goal: 1,
    rewards: [{ kind: 'title', id: 'Dreamer' }],
  }),
};
