// What each act's fights are fought on.
import type { Landscape, WallMode } from '../field';
import type { Scenery } from '../objects';
import type { TierId } from '../rounds';
import type { WeatherId } from '../weather';
import type { ActId } from './route';

interface Sky {
  walls: WallMode;
  scenery: readonly Scenery[];
  weather?: WeatherId;
  /** One hangs between the two sides for the whole fight. */
  hasWell?: boolean;
}

export interface Country {
  tier: TierId;
  windRange: number;
  rank: number;
  landscapes: readonly Landscape[];
  /** Bosses have the first. */
  skies: readonly [Sky, ...Sky[]];
  /** How far off the nearest enemy starts. */
  range: readonly [number, number];
  /** How far a start may lie above or below the rest. */
  rise: number;
}

export const COUNTRIES: Record<ActId, Country> = {
  wastes: {
    tier: 'easy',
    windRange: 5,
    rank: 30,
    landscapes: ['hills', 'dunes', 'mesa', 'terraces'],
    skies: [
      { walls: 'open', scenery: [] },
      { walls: 'open', scenery: ['barrel', 'barrel'] },
      { walls: 'bounce', scenery: ['barrel'] },
    ],
    range: [520, 820],
    rise: 45,
  },
  faultlands: {
    tier: 'medium',
    windRange: 6,
    rank: 36,
    landscapes: ['canyon', 'terraces', 'spires', 'hills'],
    skies: [
      { walls: 'ceiling', scenery: [] },
      { walls: 'ceiling', scenery: ['crystal'] },
      { walls: 'ceiling', scenery: ['barrel', 'barrel', 'crystal'] },
    ],
    range: [460, 800],
    rise: 70,
  },
  deep: {
    tier: 'hard',
    windRange: 8,
    rank: 42,
    landscapes: ['caldera', 'spires', 'peak', 'dunes'],
    skies: [
      { walls: 'wrap', scenery: [] },
      { walls: 'wrap', scenery: ['portal', 'crystal'] },
      { walls: 'wrap', scenery: ['crystal'], weather: 'tide' },
      { walls: 'spring', scenery: ['portal'] },
      { walls: 'wrap', scenery: [], hasWell: true },
    ],
    range: [460, 860],
    rise: 90,
  },
};

export const LAYOUT = {
  home: [150, 380],
  /** Between one enemy and the next, and between two of a kind. */
  apart: [190, 260],
  huddled: 64,
  beaconAhead: 170,
  /** The y about which tanks start: as a rule, over a tide, and in an arena. */
  level: { plain: 530, tide: 450, arena: 590 },
  wellHeight: 170,
  openingRoots: 4,
  buriedRows: 3,
} as const;
