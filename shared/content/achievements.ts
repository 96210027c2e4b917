// What each achievement asks and gives. How it is measured is in main/progress/measures.ts.
import type { CommanderId } from './commanders';
import type { ItemId } from './items';
import { MOST_BLACK_DICE, TRACK } from './madness';
import { MAX_POWER_LEVEL, type PowerId } from './powers';
import type { Reward, RewardKind } from './rewards';
import type { WeaponId } from './weapons';

export const ACHIEVEMENT_GROUPS = ['survival', 'artillery', 'cracks', 'madness'] as const;
export type AchievementGroup = (typeof ACHIEVEMENT_GROUPS)[number];

export interface Achievement {
  name: string;
  group: AchievementGroup;
  emblem: WeaponId | ItemId | PowerId | CommanderId;
  /** The figure to reach; 1 for a deed that is either done or not. */
  goal: number;
  description: string;
  rewards: readonly Reward[];
}

/** The conditions that some achievements set beside their goal. */
export const FEATS = {
  masterShots: 10,
  untouchableRound: 6,
  threadHealth: 10,
  quickRound: 4,
  quickShots: 2,
  lucidSlot: 19,
};

type Row = Omit<Achievement, 'description' | 'rewards'> & {
  describe: (goal: number) => string;
  rewards?: Reward[];
};
const achievement = ({ describe, rewards = [], ...row }: Row): Achievement => ({
  ...row,
  rewards,
  description: describe(row.goal),
});

const reachRound = (round: number): string => `Reach round ${round}.`;
const reachSlot = (slot: number): string => `Reach slot ${slot} of the madness track.`;

/** Profiles store these ids, so an id is never renamed or reused. */
export const ACHIEVEMENTS = {
  'first-steps': achievement({
    name: 'First Steps',
    group: 'survival',
    emblem: 'gunner',
    goal: 1,
    describe: () => 'Complete round 1.',
    rewards: [{ kind: 'skin', id: 'blue' }],
  }),
  'cold-start': achievement({
    name: 'Cold Start',
    group: 'survival',
    emblem: 'fuel',
    goal: 3,
    describe: reachRound,
    rewards: [{ kind: 'explosion', id: 'ice' }],
  }),
  'chrome-dreams': achievement({
    name: 'Chrome Dreams',
    group: 'survival',
    emblem: 'plating',
    goal: 5,
    describe: reachRound,
    rewards: [{ kind: 'skin', id: 'chrome' }],
  }),
  'sunset-strip': achievement({
    name: 'Sunset Strip',
    group: 'survival',
    emblem: 'napalm',
    goal: 7,
    describe: reachRound,
    rewards: [
      { kind: 'skin', id: 'sunset' },
      { kind: 'explosion', id: 'violet' },
    ],
  }),
  veteran: achievement({
    name: 'Veteran',
    group: 'survival',
    emblem: 'heavy-shield',
    goal: 10,
    describe: reachRound,
    rewards: [{ kind: 'bonus', id: 'back-pay' }],
  }),
  'half-life': achievement({
    name: 'Half-Life',
    group: 'survival',
    emblem: 'mini-nuke',
    goal: 12,
    describe: reachRound,
    rewards: [
      { kind: 'skin', id: 'toxic' },
      { kind: 'explosion', id: 'emerald' },
    ],
  }),
  'event-horizon': achievement({
    name: 'Event Horizon',
    group: 'survival',
    emblem: 'teleport',
    goal: 15,
    describe: reachRound,
    rewards: [
      { kind: 'skin', id: 'void' },
      { kind: 'explosion', id: 'gold' },
    ],
  }),
  'scrap-dealer': achievement({
    name: 'Scrap Dealer',
    group: 'survival',
    emblem: 'missile',
    goal: 25,
    describe: (n) => `Destroy ${n} enemies, over all your runs.`,
    rewards: [{ kind: 'bonus', id: 'spare-missile' }],
  }),
  'war-chest': achievement({
    name: 'War Chest',
    group: 'survival',
    emblem: 'rampart',
    goal: 40_000,
    describe: (n) => `Earn $${n / 1000}k, over all your runs.`,
    rewards: [{ kind: 'bonus', id: 'war-chest' }],
  }),
  untouchable: achievement({
    name: 'Untouchable',
    group: 'survival',
    emblem: 'shield',
    goal: 1,
    describe: () => `Win round ${FEATS.untouchableRound} or later without taking damage.`,
    rewards: [{ kind: 'title', id: 'Untouchable' }],
  }),
  'by-a-thread': achievement({
    name: 'By a Thread',
    group: 'survival',
    emblem: 'repair-kit',
    goal: 1,
    describe: () => `Win a round with ${FEATS.threadHealth} health or less.`,
  }),
  'mutually-assured': achievement({
    name: 'Mutually Assured',
    group: 'survival',
    emblem: 'air-strike',
    goal: 1,
    describe: () => 'End a run in Mutual Destruction.',
    rewards: [{ kind: 'title', id: 'Sore Loser' }],
  }),

  'pacifist-run': achievement({
    name: 'Pacifist Run',
    group: 'artillery',
    emblem: 'tracer',
    goal: 1,
    describe: () => 'Win round 1 with one shot.',
    rewards: [{ kind: 'title', id: 'Efficient' }],
  }),
  'artillery-master': achievement({
    name: 'Artillery Master',
    group: 'artillery',
    emblem: 'long-sight',
    goal: 95,
    describe: (n) => `End a run of at least ${FEATS.masterShots} shots with a hit rate of ${n}% or more.`,
    rewards: [{ kind: 'crosshair', id: 'golden' }],
  }),
  'nuclear-option': achievement({
    name: 'Nuclear Option',
    group: 'artillery',
    emblem: 'nuke',
    goal: 1,
    describe: () => 'Win a round with a Nuke.',
    rewards: [{ kind: 'emote', id: 'mushroom-cloud' }],
  }),
  'heavy-hitter': achievement({
    name: 'Heavy Hitter',
    group: 'artillery',
    emblem: 'siege-shell',
    goal: 100,
    describe: (n) => `Deal ${n} damage with one shot.`,
    rewards: [{ kind: 'challenge', id: 'glass-cannon' }],
  }),
  'back-to-basics': achievement({
    name: 'Back to Basics',
    group: 'artillery',
    emblem: 'basic',
    goal: 3,
    describe: (n) => `Win ${n} rounds of a run firing only the Basic Shot.`,
    rewards: [{ kind: 'challenge', id: 'naked-run' }],
  }),
  'quick-draw': achievement({
    name: 'Quick Draw',
    group: 'artillery',
    emblem: 'beam',
    goal: 1,
    describe: () => `Win round ${FEATS.quickRound} or later in ${FEATS.quickShots} shots or fewer.`,
    rewards: [{ kind: 'challenge', id: 'real-time' }],
  }),
  'storm-rider': achievement({
    name: 'Storm Rider',
    group: 'artillery',
    emblem: 'seeker',
    goal: 8,
    describe: (n) => `Hit the enemy in a wind of ${n} or more.`,
    rewards: [{ kind: 'challenge', id: 'gale' }],
  }),
  'bank-shot': achievement({
    name: 'Bank Shot',
    group: 'artillery',
    emblem: 'leapfrog',
    goal: 1,
    describe: () => 'Hit the enemy with a shell that has bounced or wrapped.',
    rewards: [{ kind: 'title', id: 'Hustler' }],
  }),
  'long-way-down': achievement({
    name: 'Long Way Down',
    group: 'artillery',
    emblem: 'parachute',
    goal: 10,
    describe: (n) => `Deal ${n} fall damage with one shot.`,
  }),
  collector: achievement({
    name: 'Collector',
    group: 'artillery',
    emblem: 'hydra',
    goal: 8,
    describe: (n) => `Fire ${n} different weapons in one run.`,
    rewards: [{ kind: 'title', id: 'Armourer' }],
  }),
  'old-hand': achievement({
    name: 'Old Hand',
    group: 'artillery',
    emblem: 'heavy-roller',
    goal: 200,
    describe: (n) => `Hit the enemy ${n} times, over all your runs.`,
  }),
  'scorched-earth': achievement({
    name: 'Scorched Earth',
    group: 'artillery',
    emblem: 'excavator',
    goal: 10_000,
    describe: (n) => `Deal ${n / 1000}k damage, over all your runs.`,
  }),

  mender: achievement({
    name: 'Mender',
    group: 'cracks',
    emblem: 'warden',
    goal: 20,
    describe: (n) => `Seal ${n} cracks, over all your runs.`,
    rewards: [{ kind: 'commander', id: 'warden' }],
  }),
  'fault-finder': achievement({
    name: 'Fault Finder',
    group: 'cracks',
    emblem: 'seismologist',
    goal: 40,
    describe: (n) => `Rupture ${n} cracks, over all your runs.`,
    rewards: [{ kind: 'commander', id: 'seismologist' }],
  }),
  'double-stitch': achievement({
    name: 'Double Stitch',
    group: 'cracks',
    emblem: 'crack-matcher',
    goal: 2,
    describe: (n) => `Seal ${n} cracks with one shot.`,
  }),
  'cooling-glass': achievement({
    name: 'Cooling Glass',
    group: 'cracks',
    emblem: 'sealant',
    goal: 30,
    describe: (n) => `Seal ${n} crack cells with one shot.`,
    rewards: [{ kind: 'title', id: 'Glazier' }],
  }),
  'clean-slate': achievement({
    name: 'Clean Slate',
    group: 'cracks',
    emblem: 'sanctuary',
    goal: 1,
    describe: () => 'Seal the last crack on the field.',
    rewards: [{ kind: 'title', id: 'Immaculate' }],
  }),
  'chain-reaction': achievement({
    name: 'Chain Reaction',
    group: 'cracks',
    emblem: 'cluster',
    goal: 4,
    describe: (n) => `Rupture ${n} cracks with one shot.`,
    rewards: [{ kind: 'challenge', id: 'fault-line' }],
  }),
  'the-big-one': achievement({
    name: 'The Big One',
    group: 'cracks',
    emblem: 'quake',
    goal: 80,
    describe: (n) => `Rupture ${n} crack cells with one shot.`,
    rewards: [{ kind: 'title', id: 'Earthshaker' }],
  }),
  'from-below': achievement({
    name: 'From Below',
    group: 'cracks',
    emblem: 'fault-seed',
    goal: 1,
    describe: () => 'Finish an enemy with a rupture.',
  }),
  'under-pressure': achievement({
    name: 'Under Pressure',
    group: 'cracks',
    emblem: 'resonance',
    goal: 1,
    describe: () => 'Win a round with the ground in overload.',
    rewards: [{ kind: 'title', id: 'Diamond' }],
  }),
  'good-listener': achievement({
    name: 'Good Listener',
    group: 'cracks',
    emblem: 'slow-cracks',
    goal: 10,
    describe: (n) => `Hear ${n} whispers, over all your runs.`,
  }),
  'give-and-take': achievement({
    name: 'Give and Take',
    group: 'cracks',
    emblem: 'digger',
    goal: 1,
    describe: () => 'Seal one crack and rupture another with one shot.',
  }),
  geologist: achievement({
    name: 'Geologist',
    group: 'cracks',
    emblem: 'heavy-digger',
    goal: 2000,
    describe: (n) => `Rupture ${n} crack cells, over all your runs.`,
  }),

  'the-eye-opens': achievement({
    name: 'The Eye Opens',
    group: 'madness',
    emblem: 'occultist',
    goal: 9,
    describe: reachSlot,
    rewards: [{ kind: 'commander', id: 'occultist' }],
  }),
  'the-brink': achievement({
    name: 'The Brink',
    group: 'madness',
    emblem: 'void-shell',
    goal: TRACK.lastSlot,
    describe: reachSlot,
    rewards: [{ kind: 'title', id: 'Unhinged' }],
  }),
  lucid: achievement({
    name: 'Lucid',
    group: 'madness',
    emblem: 'steady-nerve',
    goal: 1,
    describe: () => `Win a round at madness ${FEATS.lucidSlot} or more.`,
    rewards: [{ kind: 'title', id: 'Lucid' }],
  }),
  calamari: achievement({
    name: 'Calamari',
    group: 'madness',
    emblem: 'dark-pact',
    goal: MOST_BLACK_DICE,
    describe: (n) => `Have ${n} tentacles showing in one roll of yours.`,
    rewards: [{ kind: 'challenge', id: 'all-in' }],
  }),
  'stars-are-right': achievement({
    name: 'The Stars Are Right',
    group: 'madness',
    emblem: 'mirv',
    goal: 6,
    describe: (n) => `Fire a shot with ${n} successes.`,
    rewards: [{ kind: 'title', id: 'Chosen' }],
  }),
  obsession: achievement({
    name: 'Obsession',
    group: 'madness',
    emblem: 'gunnery',
    goal: MAX_POWER_LEVEL,
    describe: (n) => `Raise a power to level ${n}.`,
  }),
  'second-thoughts': achievement({
    name: 'Second Thoughts',
    group: 'madness',
    emblem: 'tint-switch',
    goal: 50,
    describe: (n) => `Reroll ${n} dice, over all your runs.`,
    rewards: [{ kind: 'title', id: 'Gambler' }],
  }),
  'talking-cure': achievement({
    name: 'Talking Cure',
    group: 'madness',
    emblem: 'sedative',
    goal: 20,
    describe: (n) => `Heal ${n} madness, over all your runs.`,
  }),
  'stone-cold-sober': achievement({
    name: 'Stone Cold Sober',
    group: 'madness',
    emblem: 'dirt-ball',
    goal: 3,
    describe: (n) => `Win ${n} rounds of a run without a level-up.`,
  }),
  'written-in-the-sky': achievement({
    name: 'Written in the Sky',
    group: 'madness',
    emblem: 'crack-matcher',
    goal: 4,
    describe: (n) => `Have ${n} elder signs showing in one roll of yours.`,
  }),
  'last-laugh': achievement({
    name: 'Last Laugh',
    group: 'madness',
    emblem: 'nuke',
    goal: 1,
    describe: () => 'Destroy the enemy with the shot that drives you mad.',
  }),
  'one-of-us': achievement({
    name: 'One of Us',
    group: 'madness',
    emblem: 'crack-down',
    goal: 1,
    describe: () => 'Lose a run to madness.',
    rewards: [{ kind: 'title', id: 'Dreamer' }],
  }),
};

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

/** The achievement that unlocks a thing, or undefined if none does. */
export const unlockedBy = (kind: RewardKind, id: string): AchievementId | undefined =>
  ACHIEVEMENT_IDS.find((key) =>
    ACHIEVEMENTS[key].rewards.some((reward) => reward.kind === kind && reward.id === id),
  );

export const TITLES = ACHIEVEMENT_IDS.flatMap((id) => ACHIEVEMENTS[id].rewards)
  .filter((reward) => reward.kind === 'title')
  .map((reward) => reward.id);
