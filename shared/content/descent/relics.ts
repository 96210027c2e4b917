// Each is an effect in main/sim/effects/relics. The rules and the cards both read its figures.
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

/** Whatever outlasts a fight is earned in its first turns alone, so that dragging it out never pays. */
const turns = 3;

/** Among the figures, `force` is added to a shot's as a success's is, and `scale` multiplies the whole. */
const TABLE = {
  'blank-cheque': { build: 'gambler', rarity: 'common', figures: { force: 0.2, money: 40 } },
  'hot-hand': { build: 'gambler', rarity: 'common', figures: { force: 0.3 } },
  cufflinks: { build: 'gambler', rarity: 'common', figures: { force: 0.3 } },
  'sleeved-ace': { build: 'gambler', rarity: 'uncommon', figures: {} },
  'rabbits-foot': { build: 'gambler', rarity: 'uncommon', figures: { most: 3 } },
  'full-spread': { build: 'gambler', rarity: 'uncommon', figures: { scale: 1.75 } },
  jackpot: { build: 'gambler', rarity: 'rare', figures: { alike: 3 } },
  'high-stakes': { build: 'gambler', rarity: 'boss', figures: { scale: 1.75, losing: 0.5 } },

  'black-candle': { build: 'madman', rarity: 'common', figures: { force: 0.35 } },
  'cracked-mirror': { build: 'madman', rarity: 'common', figures: { force: 0.03 } },
  straitjacket: { build: 'madman', rarity: 'common', figures: { shield: 5 } },
  'spiral-key': { build: 'madman', rarity: 'uncommon', figures: { scale: 1.2 } },
  'red-ledger': { build: 'madman', rarity: 'uncommon', figures: { madness: 2 } },
  'screaming-skull': { build: 'madman', rarity: 'rare', figures: { damage: 8 } },
  'third-eye': { build: 'madman', rarity: 'rare', figures: { slot: 16 } },
  'fourth-die': { build: 'madman', rarity: 'boss', figures: { dice: 4 } },

  'stained-glass': { build: 'mender', rarity: 'common', figures: { shield: 1, most: 12 } },
  'gold-seam': { build: 'mender', rarity: 'common', figures: { force: 0.1, most: 1.5 } },
  'paint-box': { build: 'mender', rarity: 'common', figures: {} },
  'quick-resin': { build: 'mender', rarity: 'uncommon', figures: {} },
  'burning-glass': { build: 'mender', rarity: 'uncommon', figures: { force: 0.03, shield: 6 } },
  'shard-sling': { build: 'mender', rarity: 'uncommon', figures: { damage: 3, most: 45 } },
  'rose-window': { build: 'mender', rarity: 'rare', figures: { force: 0.06, turns } },
  'white-flame': { build: 'mender', rarity: 'boss', figures: { scale: 1.25 } },

  seismograph: { build: 'breaker', rarity: 'common', figures: { more: 0.15, turns } },
  'long-fuse': { build: 'breaker', rarity: 'common', figures: { further: 0.3 } },
  'elder-chisel': { build: 'breaker', rarity: 'common', figures: { more: 0.75 } },
  'dowsing-rod': { build: 'breaker', rarity: 'uncommon', figures: { cells: 5 } },
  'jumper-cables': { build: 'breaker', rarity: 'uncommon', figures: { cells: 4 } },
  aftershock: { build: 'breaker', rarity: 'rare', figures: { cells: 5 } },
  'tremor-bell': { build: 'breaker', rarity: 'rare', figures: { damage: 2, most: 40 } },
  'broken-seal': { build: 'breaker', rarity: 'boss', figures: { further: 0.6 } },

  metronome: { build: 'trick-shot', rarity: 'common', figures: { force: 0.15, most: 0.6 } },
  bumper: { build: 'trick-shot', rarity: 'common', figures: { more: 0.5, most: 4 } },
  kite: { build: 'trick-shot', rarity: 'common', figures: { more: 0.1 } },
  weathervane: { build: 'trick-shot', rarity: 'common', figures: { force: 0.05 } },
  'jack-in-the-box': { build: 'trick-shot', rarity: 'uncommon', figures: { damage: 36 } },
  bullseye: { build: 'trick-shot', rarity: 'uncommon', figures: { hits: 2, shield: 2 } },
  'extra-ball': { build: 'trick-shot', rarity: 'rare', figures: {} },
  'bottled-storm': { build: 'trick-shot', rarity: 'boss', figures: { scale: 0.6 } },

  anvil: { build: 'sapper', rarity: 'common', figures: { damage: 14 } },
  'crows-nest': { build: 'sapper', rarity: 'common', figures: { successes: 1 } },
  sandbags: { build: 'sapper', rarity: 'common', figures: { blocked: 0.45 } },
  molehill: { build: 'sapper', rarity: 'uncommon', figures: { height: 80, blocked: 0.2 } },
  canary: { build: 'sapper', rarity: 'uncommon', figures: { damage: 10 } },
  trapdoor: { build: 'sapper', rarity: 'rare', figures: { heights: 1 } },
  'sextons-spade': { build: 'sapper', rarity: 'rare', figures: { damage: 15 } },
  millstone: { build: 'sapper', rarity: 'boss', figures: { damage: 16, wider: 0.3, suffered: 4 } },

  'spare-plate': {
    build: null,
    rarity: 'common',
    figures: { hull: 15 },
    gives: [{ kind: 'maxHull', amount: 15 }],
  },
  loupe: {
    build: null,
    rarity: 'common',
    figures: { faces: 2 },
    gives: [{ kind: 'recut' }, { kind: 'recut' }],
  },
  'starting-pistol': { build: null, rarity: 'common', figures: { force: 0.8 } },
  'chequered-flag': { build: null, rarity: 'common', figures: { hull: 6, turns } },
  'voodoo-doll': { build: null, rarity: 'common', figures: { force: 0.04, most: 1 } },
  'tinfoil-hat': { build: null, rarity: 'uncommon', figures: { slots: 1 } },
  'piggy-bank': { build: null, rarity: 'uncommon', figures: { force: 0.05, money: 100, most: 0.5 } },
  'carbon-paper': {
    build: null,
    rarity: 'rare',
    figures: {},
    gives: [{ kind: 'draw', of: 'mod' }],
  },
  'glass-heart': {
    build: null,
    rarity: 'boss',
    figures: { scale: 1.4, hull: 30 },
    gives: [{ kind: 'maxHull', amount: -30 }],
  },
  'golden-idol': {
    build: null,
    rarity: 'boss',
    figures: { relics: 2 },
    gives: [
      { kind: 'draw', of: 'rare' },
      { kind: 'draw', of: 'rare' },
    ],
  },
  'elder-crown': { build: null, rarity: 'boss', figures: { successes: 2 } },
  'stolen-hour': { build: null, rarity: 'boss', figures: {} },
} as const satisfies Record<
  string,
  Omit<Relic, 'gives'> & { figures: Record<string, number>; gives?: readonly object[] }
>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = Object.keys(RELICS) as RelicId[];

/** The relics of one build, or with null those of none. */
export type RelicOf<Build> = {
  [Id in RelicId]: (typeof TABLE)[Id]['build'] extends Build ? Id : never;
}[RelicId];

export type RelicFigures<Id extends RelicId> = (typeof TABLE)[Id]['figures'];
export const relicFigures = <Id extends RelicId>(id: Id): RelicFigures<Id> => TABLE[id].figures;

export const STARTING_RELICS: Record<CommanderId, RelicId> = {
  gunner: 'starting-pistol',
  occultist: 'black-candle',
  seismologist: 'seismograph',
  warden: 'stained-glass',
};
