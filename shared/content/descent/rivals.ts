// The commanders who went down before. Each plays one build, with the same dice, relics and mods as the player.
import type { Tint } from '../cracks';
import type { EnemyId } from '../rounds';
import type { WeaponId } from '../weapons';
import type { RivalId } from './bestiary';
import type { ModId } from './mods';
import type { BuildId, RelicId } from './relics';

export interface Rival {
  build: BuildId;
  hull: number;
  /** Scales its blasts and ruptures, so that a player's weapon is fair in its hands. */
  force: number;
  /** How well it aims, and how many dice its hit rolls at the player. */
  gunnery: EnemyId;
  /** The slot from which it starts. Each swirl that it has passed has given it its green die. */
  madness: number;
  blackDice: number;
  /** For the whole duel. */
  nerve: number;
  /** It never runs out. */
  weapon: WeaponId;
  mods: readonly ModId[];
  relics: readonly RelicId[];
  /** Of all its shells. */
  tint: Tint;
  /** It shoots off a wall wherever that will reach. */
  banks?: boolean;
}

export const RIVALS: Record<RivalId, Rival> = {
  'lady-luck': {
    build: 'gambler',
    hull: 180,
    force: 0.13,
    gunnery: 'medium',
    madness: 6,
    blackDice: 3,
    nerve: 6,
    weapon: 'gambit',
    mods: ['homing-fin'],
    relics: ['hot-hand', 'cufflinks', 'jackpot'],
    tint: 'rose',
  },
  ricochet: {
    build: 'trick-shot',
    hull: 180,
    force: 0.13,
    gunnery: 'medium',
    madness: 6,
    blackDice: 2,
    nerve: 0,
    weapon: 'missile',
    mods: ['homing-fin'],
    relics: ['bumper', 'kite', 'metronome'],
    tint: 'lime',
    banks: true,
  },
  glazier: {
    build: 'mender',
    hull: 440,
    force: 0.13,
    gunnery: 'medium',
    madness: 7,
    blackDice: 2,
    nerve: 0,
    weapon: 'missile',
    mods: ['fault-spike'],
    relics: ['stained-glass', 'gold-seam', 'burning-glass'],
    tint: 'cyan',
  },
  gravedigger: {
    build: 'sapper',
    hull: 420,
    force: 0.07,
    gunnery: 'medium',
    madness: 7,
    blackDice: 2,
    nerve: 0,
    weapon: 'missile',
    mods: ['drill'],
    relics: ['molehill', 'crows-nest', 'trapdoor'],
    tint: 'amber',
  },
  wrecker: {
    build: 'breaker',
    hull: 720,
    force: 0.12,
    gunnery: 'medium',
    madness: 7,
    blackDice: 2,
    nerve: 0,
    weapon: 'quake',
    mods: ['splitter'],
    relics: ['dowsing-rod', 'aftershock', 'long-fuse'],
    tint: 'amber',
  },
  prophet: {
    build: 'madman',
    hull: 1000,
    force: 0.09,
    gunnery: 'medium',
    madness: 3,
    blackDice: 3,
    nerve: 0,
    weapon: 'fever',
    mods: ['hex'],
    relics: ['black-candle', 'cracked-mirror', 'straitjacket'],
    tint: 'lime',
  },
};

/** A hit pushes a rival this far along its track, and as far again for each tentacle that was rolled for it. */
export const RIVAL_PUSH = 1;
