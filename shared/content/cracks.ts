import type { Point } from '../math';

export const TINTS = ['cyan', 'rose', 'amber', 'lime'] as const;
export type Tint = (typeof TINTS)[number];

export const GRID = { columns: 50, rows: 25, cellSize: 32 };

export const cellCentre = (cell: Point): Point => ({
  x: (cell.x + 0.5) * GRID.cellSize,
  y: (cell.y + 0.5) * GRID.cellSize,
});

export const CRACKS = {
  limit: 8,
  /** Below this rank cracks lie dormant. */
  growthRank: 30,
  /** That a cell with children spreads when its timer runs out, before pressure is added. */
  spreadChance: 0.1,
  growthIntervalMs: { min: 3000, max: 5000 },
  openingRoots: 5,
  mostOpeningCells: 60,
  rootEveryMs: 15_000,
  /** No root starts this near the player. */
  rootClearance: 120,
  crackDownRows: 4,
};

export const CLOCK = { roundMs: 150_000, exchangeMs: 18_000 };
export const SEAL = { rewardsPerRound: 2, rewardCells: 8, madnessHealed: 1, nerveGained: 1 };
export const RUPTURE = { craterRadius: 12, cellDamage: 4, reach: 80, mostDamage: 40, ticksPerLink: 4 };
export const WHISPER_REACH = 120;
