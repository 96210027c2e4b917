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
  arcTicks: (level: number) => 14 + 12 * level,
  eldersCounted: (level: number) => (level === 0 ? 0 : Math.max(1, level - 1)),
  tentaclesTurned: (level: number) => Math.max(0, level - 1),
  ruptureBonus: (level: number) => 0.2 * level,
  ruptureReach: (level: number) => 10 * level,
  ruptureBlocked: (level: number) => 0.2 * level,
  sealRepair: (level: number) => 6 * level,
  sealShield: (level: number) => 5 * level,
};

export interface Power {
  name: string;
  summary: string;
  /** What the power does at a level from 1 to 4. */
  describe: (level: number) => string;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const several = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const POWERS: Record<PowerId, Power> = {
  gunnery: {
    name: 'Gunnery',
    summary: 'Your shots hit harder.',
    describe: (level) => `+${percent(EFFECTS.damageBonus(level))} damage`,
  },
  plating: {
    name: 'Plating',
    summary: 'Everything hurts you less.',
    describe: (level) => `${percent(EFFECTS.damageBlocked(level))} less damage taken`,
  },
  'steady-nerve': {
    name: 'Steady Nerve',
    summary: 'More rerolls in every round.',
    describe: (level) => `+${EFFECTS.extraNerve(level)} Nerve at round start`,
  },
  'field-repair': {
    name: 'Field Repair',
    summary: 'Hitting the enemy heals you.',
    describe: (level) => `Heal ${EFFECTS.repairOnHit(level)} on each hit`,
  },
  'slow-cracks': {
    name: 'Slow Cracks',
    summary: 'Cracks spread less often.',
    describe: (level) => `−${Math.round(EFFECTS.spreadOffset(level) * 100)} points of spread chance`,
  },
  'crack-matcher': {
    name: 'Crack Matcher',
    summary: 'New tints match the lowest crack, and seals reach wider.',
    describe: (level) =>
      `${percent(EFFECTS.matchChance(level))} match, +${EFFECTS.sealWidening(level)} seal radius`,
  },
  'crack-down': {
    name: 'Crack Down',
    summary: 'Once a round, seal the nearest crack and force new ones deep.',
    describe: (level) => `Next ${EFFECTS.cracksForcedDown(level)} cracks start deep`,
  },
  'long-sight': {
    name: 'Long Sight',
    summary: 'The aiming arc shows more of the flight.',
    describe: (level) => `Arc shows ${(EFFECTS.arcTicks(level) / 60).toFixed(1)} s of flight`,
  },
  'dark-pact': {
    name: 'Dark Pact',
    summary: 'Elder signs count as successes. Later, tentacles do too.',
    describe: (level) => {
      const [counted, turned] = [EFFECTS.eldersCounted(level), EFFECTS.tentaclesTurned(level)];
      const elders = `${several(counted, 'elder sign')} a roll`;
      return turned === 0
        ? `${elders} is a success`
        : `${elders} and ${several(turned, 'tentacle')} a round are successes`;
    },
  },
  resonance: {
    name: 'Resonance',
    summary: 'Your ruptures hit harder and reach further, and ruptures hurt you less.',
    describe: (level) =>
      `Ruptures +${percent(EFFECTS.ruptureBonus(level))}, reach +${EFFECTS.ruptureReach(level)}, ${percent(EFFECTS.ruptureBlocked(level))} less to you`,
  },
  sanctuary: {
    name: 'Sanctuary',
    summary: 'A shell that seals also repairs and shields you.',
    describe: (level) => `Seals heal ${EFFECTS.sealRepair(level)} and shield ${EFFECTS.sealShield(level)}`,
  },
};
