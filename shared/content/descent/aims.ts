// What a fight may ask for, besides wrecks.

/** In place of destroying every enemy. */
export const AIM_IDS = ['hold-out', 'beacon', 'seal'] as const;
export type AimId = (typeof AIM_IDS)[number];

/** Beside it, for money. */
export const GOAL_IDS = ['rupture-kill', 'no-tentacle', 'swift', 'unscathed', 'sealer', 'all-black'] as const;
export type GoalId = (typeof GOAL_IDS)[number];

/** What a `swift` win takes at most. */
export const SWIFT_EXCHANGES = 3;

/** Shots with style. Each pays once a fight. */
export const FEAT_IDS = ['one-shot', 'double', 'chain', 'bank', 'long-drop'] as const;
export type FeatId = (typeof FEAT_IDS)[number];

/** The least that earns each: an enemy's whole hull, cells ruptured, and damage by a fall. */
export const FEATS = { oneShotHull: 30, chainCells: 20, dropDamage: 10 };

/** `hull` scales that of the enemies. */
export const AIMS = {
  'hold-out': { hull: 1.7, exchanges: 4 },
  beacon: { hull: 1, beaconHull: 22 },
  seal: { hull: 1.6, exchanges: 5 },
} satisfies Record<AimId, object>;
