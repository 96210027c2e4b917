// Each Depth adds its rule to those before it. Each is an effect in main/sim/effects/depths.ts.
export const DEPTH_IDS = [
  'restless-ground',
  'thin-pickings',
  'scarred-die',
  'veterans',
  'falling-sky',
  'haunted-camps',
  'entrenched',
  'hard-bargains',
  'deeper-dread',
  'no-respite',
] as const;
export type DepthId = (typeof DEPTH_IDS)[number];

export const DEPTH_FIGURES = {
  startingPressure: 0.15,
  veteranHull: 0.1,
  entrenchedShield: 8,
  campMadness: 1,
  dreadDice: 1,
};

export const GENTLE = { damageTaken: 0.5, extraArcTicks: 36, settling: 4, force: 1.75 };
