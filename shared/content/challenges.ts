// Each is an effect in main/sim/effects/challenges.ts.
export const CHALLENGE_IDS = [
  'naked-run',
  'real-time',
  'glass-cannon',
  'fault-line',
  'gale',
  'all-in',
  'meteor-shower',
  'rising-void',
  'powder-keg',
  'hall-of-mirrors',
] as const;
export type ChallengeId = (typeof CHALLENGE_IDS)[number];
