// Who is met in each act.
import type { ActId } from './route';

export const FOE_IDS = [
  ...(['lobber', 'scout', 'bunker', 'mortar', 'mite'] as const),
  ...(['sapper', 'mason', 'bearer', 'drone', 'spotter'] as const),
  ...(['cultist', 'leech', 'mirror', 'burrower', 'brood'] as const),
] as const;
export type FoeId = (typeof FOE_IDS)[number];

/** Each plays one of the six builds. */
export const RIVAL_IDS = ['lady-luck', 'ricochet', 'glazier', 'gravedigger', 'wrecker', 'prophet'] as const;
export type RivalId = (typeof RIVAL_IDS)[number];

export const BOSS_IDS = ['dreadnought', 'rig', 'choir', 'wyrm', 'eye', 'sleeper'] as const;
export type BossId = (typeof BOSS_IDS)[number];

interface Bestiary {
  early: readonly (readonly FoeId[])[];
  late: readonly (readonly FoeId[])[];
  rivals: readonly [RivalId, RivalId];
  bosses: readonly [BossId, BossId];
}

export const BESTIARY: Record<ActId, Bestiary> = {
  wastes: {
    early: [['lobber'], ['scout'], ['bunker'], ['mortar'], ['mite', 'mite', 'mite']],
    late: [
      ['lobber', 'scout'],
      ['bunker', 'mortar'],
      ['lobber', 'mortar'],
      ['scout', 'bunker'],
    ],
    rivals: ['lady-luck', 'ricochet'],
    bosses: ['dreadnought', 'rig'],
  },
  faultlands: {
    early: [['drone'], ['sapper', 'lobber'], ['mason', 'mortar'], ['spotter', 'scout'], ['bearer', 'lobber']],
    late: [
      ['bearer', 'drone'],
      ['sapper', 'mason'],
      ['spotter', 'sapper', 'lobber'],
      ['spotter', 'drone', 'bunker'],
    ],
    rivals: ['glazier', 'gravedigger'],
    bosses: ['choir', 'wyrm'],
  },
  deep: {
    early: [['mirror'], ['burrower'], ['brood'], ['leech', 'sapper'], ['cultist', 'lobber']],
    late: [
      ['cultist', 'leech'],
      ['mirror', 'bearer'],
      ['brood', 'burrower'],
      ['cultist', 'mirror', 'spotter'],
    ],
    rivals: ['wrecker', 'prophet'],
    bosses: ['eye', 'sleeper'],
  },
};
