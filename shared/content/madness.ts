export const DIE_FACES = [
  'success',
  'success-tentacle',
  'success-elder',
  'tentacle',
  'elder',
  'blank',
] as const;
export type DieFace = (typeof DIE_FACES)[number];

export const DIE_KINDS = ['black', 'green'] as const;
export type DieKind = (typeof DIE_KINDS)[number];

export interface Die {
  kind: DieKind;
  face: DieFace;
}

export const DICE: Record<DieKind, readonly DieFace[]> = {
  black: ['success', 'success', 'success-tentacle', 'tentacle', 'elder', 'blank'],
  green: ['success', 'success', 'success-elder', 'elder', 'blank', 'blank'],
};

export const FACES: Record<DieFace, { successes: number; tentacles: number; elders: number }> = {
  success: { successes: 1, tentacles: 0, elders: 0 },
  'success-tentacle': { successes: 1, tentacles: 1, elders: 0 },
  'success-elder': { successes: 1, tentacles: 0, elders: 1 },
  tentacle: { successes: 0, tentacles: 1, elders: 0 },
  elder: { successes: 0, tentacles: 0, elders: 1 },
  blank: { successes: 0, tentacles: 0, elders: 0 },
};

export const MOST_BLACK_DICE = 3;
/** Of one kind, whatever effects add. */
export const MOST_DICE = 4;
/** What each success adds to the shot, as a share of the weapon's own figure. */
export const SUCCESS = { damage: 0.3, radius: 0.03 };
export const NERVE = { perRound: 2, cap: 8, rerollCost: 1 };

export const TRACK = { firstSlot: 1, lastSlot: 20, deathSlot: 21 };

export const SWIRLS: readonly { slot: number; greenDie: boolean }[] = [
  { slot: 5, greenDie: false },
  { slot: 9, greenDie: true },
  { slot: 13, greenDie: false },
  { slot: 16, greenDie: true },
  { slot: 19, greenDie: true },
  { slot: 20, greenDie: true },
];
