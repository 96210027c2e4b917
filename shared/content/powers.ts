export const COMMON_POWERS = [
  'gunnery',
  'plating',
  'steady-nerve',
  'field-repair',
  'slow-cracks',
  'crack-matcher',
  'crack-down',
] as const;
export const SPECIAL_POWERS = ['long-sight', 'dark-pact', 'resonance', 'sanctuary'] as const;
export const POWER_IDS = [...COMMON_POWERS, ...SPECIAL_POWERS] as const;
export type PowerId = (typeof POWER_IDS)[number];
export type PowerLevels = Record<PowerId, number>;

export const MAX_POWER_LEVEL = 4;

/** What each power gives at a level. The rules and the cards both read these. */
export const EFFECTS = {
  damageBonus: (level: number) => 0.1 * level,
  damageBlocked: (level: number) => 0.1 * level,
  extraNerve: (level: number) => level,
  repairOnHit: (level: number) => 3 * level,
  spreadOffset: (level: number) => 0.05 * level,
  matchChance: (level: number) => 0.25 * level,
  sealWidening: (level: number) => 16 * level,
  cracksForcedDown: (level: number) => (level === 0 ? 0 : 1 + 2 * level),
  extraArcTicks: (level: number) => 12 * level,
  clearEyedBonus: (level: number, marksmanship: number) => marksmanship * Math.max(0, level - 1),
  eldersCounted: (level: number) => (level === 0 ? 0 : Math.max(1, level - 1)),
  tentaclesTurned: (level: number) => Math.max(0, level - 1),
  ruptureBonus: (level: number) => 0.2 * level,
  ruptureReach: (level: number) => 10 * level,
  ruptureBlocked: (level: number) => 0.2 * level,
  sealRepair: (level: number) => 6 * level,
  sealShield: (level: number) => 5 * level,
};
