// What goes in a weapon's socket. Each has its rule in main/sim/artillery/mods.ts.

export const MOD_IDS = [
  'splitter',
  'skipper',
  'drill',
  'ball-bearing',
  'homing-fin',
  'gyro',
  'twin-barrel',
  'prism',
  'fault-spike',
  'piston',
  'hex',
  'magazine',
] as const;
export type ModId = (typeof MOD_IDS)[number];

/** The rules and the cards both read these. */
export const MOD_FIGURES = {
  splitter: { warheads: 3, spread: 0.3, force: 0.55 },
  skipper: { spring: 0.5, force: 1.6 },
  drill: { reach: 130 },
  'ball-bearing': { momentum: 0.25, mostTicks: 120 },
  'homing-fin': { steering: 0.25, range: 220 },
  gyro: { force: 1.3 },
  'twin-barrel': { force: 0.75 },
  prism: { force: 1.3 },
  'fault-spike': { cells: 8 },
  piston: { distance: 90, force: 1.5 },
  hex: { force: 2, madness: 1 },
  magazine: { shots: 2 },
};
