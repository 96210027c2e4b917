// The figures of every enemy and boss part. What each does with them is in main/sim/foes.
import type { WeaponId } from '../weapons';
import type { FoeFormId } from './forms';

export interface FoeRow {
  /** Met in a later act, it is a veteran. */
  act: number;
  /** When it fights alone. */
  hull: number;
  /** `damage` is of each blast. */
  gun?: { weapon: WeaponId; damage: number };
  /** The furthest that its first shot strays. */
  scatter: number;
  /** Black dice that its hit rolls at the player. */
  dice: number;
  /** It is no threat by itself, and flees when only its like are left. */
  isUnarmed?: boolean;
  /** How far over the ground it hovers. */
  lift?: number;
}

const row = (
  act: number,
  hull: number,
  weapon: WeaponId,
  damage: number,
  scatter: number,
  dice = 1,
): FoeRow => ({
  act,
  hull,
  gun: { weapon, damage },
  scatter,
  dice,
});
const gunless = (act: number, hull: number): FoeRow => ({ act, hull, scatter: 0, dice: 0 });

export const FOES: Record<FoeFormId, FoeRow> = {
  lobber: row(1, 120, 'basic', 10, 140),
  scout: row(1, 100, 'basic', 10, 140),
  bunker: row(1, 80, 'basic', 9, 150),
  mortar: row(1, 125, 'missile', 20, 150, 2),
  mite: row(1, 50, 'basic', 8, 170),
  sapper: row(2, 290, 'digger', 11, 110),
  mason: row(2, 260, 'siege-shell', 12, 120),
  bearer: { ...gunless(2, 170), isUnarmed: true },
  drone: { ...row(2, 230, 'basic', 8, 120), lift: 130 },
  spotter: { ...gunless(2, 220), isUnarmed: true },
  cultist: gunless(3, 520),
  leech: row(3, 580, 'basic', 10, 130),
  mirror: row(3, 620, 'basic', 8, 130, 2),
  burrower: row(3, 520, 'missile', 13, 110, 2),
  brood: row(3, 680, 'basic', 13, 140),

  dreadnought: gunless(1, 380),
  'dreadnought-cannon': row(1, 55, 'basic', 9, 130),
  'dreadnought-mortar': row(1, 55, 'missile', 18, 130, 2),
  'dreadnought-battery': row(1, 55, 'cluster', 3, 150),
  rig: row(1, 260, 'basic', 9, 150),
  'rig-derrick': row(1, 45, 'digger', 10, 120),
  'rig-pump': gunless(1, 25),
  'choir-bass': { ...row(2, 180, 'missile', 18, 130), lift: 90 },
  'choir-alto': { ...row(2, 165, 'basic', 9, 130), lift: 110 },
  'choir-treble': { ...row(2, 150, 'basic', 8, 140), lift: 130 },
  wyrm: row(2, 620, 'missile', 10, 140),
  'wyrm-tail': row(2, 110, 'basic', 5, 150),
  eye: { ...row(3, 2000, 'void-shell', 23, 120), lift: 200 },
  'eye-ray': { ...row(3, 160, 'basic', 6, 150), lift: 230 },
  sleeper: row(3, 1900, 'void-shell', 23, 120),
  'sleeper-tentacle': row(3, 160, 'basic', 6, 160),
};

/** What sets each kind apart. `every` counts its turns, and a `guard` is the share of harm that is blocked. */
export const TRAITS = {
  scout: { nearest: 70, furthest: 140 },
  bunker: { guard: 0.5, dislodgedBy: 14 },
  sapper: { every: 3, cells: 6 },
  mason: { every: 2, ahead: 120, height: 110, halfWidth: 20 },
  bearer: { guard: 0.7 },
  drone: { nearest: 40, furthest: 90 },
  spotter: { scatter: 0.3 },
  cultist: { every: 2, madness: 1 },
  leech: { reach: 130, perCell: 10, most: 80, cells: 6 },
  burrower: { nearest: 150, furthest: 340, depth: 80, ruptureGuard: -1 },
  brood: { mostAtOnce: 2, mostInAll: 4, miteHull: 50, cells: 5 },
};

export const FOE_RULES = {
  /** By how many acts it has come down. */
  veteran: { hull: [1, 2.3, 4.8], force: [1, 1.15, 1.35] },
  /** By how many fight together, from one. */
  crowd: { hull: [1, 0.6, 0.42], force: [1, 0.7, 0.55] },
  /** With each exchange a gun's scatter shrinks by `step` of what it was at first, down to `least`. */
  ranging: { step: 0.08, least: 0.55 },
  /** Added to their force for each exchange of overload, so that no fight can last. */
  fury: 0.25,
  /** Of the ruptures that their shells set off. */
  ruptureForce: 0.3,
  /** A ring is set off its target by this much at most. */
  ringOffset: 26,
  /** The fuel that the player gets back in each exchange, so that a ring can always be left. */
  refuel: 40,
  /** The most that each can be healed in a fight, as a share of its hull. */
  healing: 0.5,
  /** No enemy moves, rises or hatches nearer to the player than this. */
  standOff: 220,
};
