// Where each boss stands, what it is made of, and the figures of its stages.
import type { BossId } from './bestiary';
import type { FoeFormId } from './forms';

interface Arena {
  /** Where the player starts, and the boss. */
  home: number;
  lair: number;
  /** Each is `dx` from the lair. Those that are not hearts belong to the first, and do not outlive it. */
  parts: readonly { form: FoeFormId; dx: number; isHeart?: boolean }[];
  /** The share of its hull at which each stage after the first begins, if nothing has begun it sooner. */
  stagesAt: readonly number[];
  /** With none, no crack starts by itself either. */
  openingRoots: number;
}

export const ARENAS: Record<BossId, Arena> = {
  dreadnought: {
    home: 300,
    lair: 1240,
    parts: [
      { form: 'dreadnought', dx: 0, isHeart: true },
      { form: 'dreadnought-cannon', dx: -105 },
      { form: 'dreadnought-mortar', dx: 0 },
      { form: 'dreadnought-battery', dx: 105 },
    ],
    stagesAt: [0.5],
    openingRoots: 2,
  },
  rig: {
    home: 320,
    lair: 1180,
    parts: [
      { form: 'rig', dx: 0, isHeart: true },
      { form: 'rig-derrick', dx: 20 },
      { form: 'rig-pump', dx: -52 },
    ],
    stagesAt: [0.5],
    openingRoots: 1,
  },
  choir: {
    home: 380,
    lair: 1130,
    parts: [
      { form: 'choir-bass', dx: -250, isHeart: true },
      { form: 'choir-alto', dx: 0, isHeart: true },
      { form: 'choir-treble', dx: 250, isHeart: true },
    ],
    stagesAt: [0.4],
    openingRoots: 0,
  },
  wyrm: {
    home: 280,
    lair: 1060,
    parts: [
      { form: 'wyrm', dx: 0, isHeart: true },
      { form: 'wyrm-tail', dx: 270 },
    ],
    stagesAt: [0.5],
    openingRoots: 0,
  },
  eye: {
    home: 300,
    lair: 1170,
    parts: [
      { form: 'eye', dx: 0, isHeart: true },
      { form: 'eye-ray', dx: -220 },
      { form: 'eye-ray', dx: 220 },
    ],
    stagesAt: [0.55],
    openingRoots: 3,
  },
  sleeper: {
    home: 260,
    lair: 1330,
    parts: [{ form: 'sleeper', dx: 0, isHeart: true }],
    stagesAt: [0.68, 0.3],
    openingRoots: 1,
  },
};

/** How long the pressure takes to reach overload. */
export const BOSS_CLOCK_MS = 300_000;

/** A `guard` is the share of harm that is blocked; below 0 it is hurt more. */
export const BOSSES = {
  dreadnought: { guardPerTurret: 0.2, magazine: 35, speed: 230, ram: 16 },
  rig: { guard: 0.65, ruptureGuard: -0.25, cells: 7, blowoutEvery: 2, pump: 8 },
  choir: { guard: 0.7, cells: 6, silentTurns: 2, ruptureGuard: -1, chantEvery: 4, madness: 1 },
  wyrm: {
    guard: 0.4,
    strandedGuard: -0.75,
    strandedTurns: 2,
    cells: 6,
    /** How far from the player it comes up. */
    range: { hunting: [480, 1150], frenzy: [260, 520] },
  },
  eye: {
    /** Its guard goes from the first to the second as madness goes from `shutAt` to `wideAt`. */
    guards: [0.5, -0.6],
    shutAt: 8,
    wideAt: 19,
    shutGuard: 1,
    stareEvery: 2,
    madness: 1,
    cells: 8,
  },
  sleeper: {
    guard: 0.6,
    gapingGuard: -0.4,
    tear: 240,
    mostTentacles: 3,
    cells: 5,
    breath: 34,
    wavelength: 560,
    madness: 1,
  },
} as const;
