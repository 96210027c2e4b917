// Field coordinates: x runs right, y runs down, and bedrock starts at y = FIELD_HEIGHT.
import type { Point } from '../math';

export const FIELD_WIDTH = 1600;
export const FIELD_HEIGHT = 800;
/** Ground never rises above this line, which keeps tanks clear of the HUD in the sky. */
export const SKYLINE = 290;

export const TICKS_PER_SECOND = 60;
export const GRAVITY = 0.15;
export const FULL_POWER_SPEED = 17;
export const WIND_PER_POINT = 0.003;
export const MOST_WIND = 12;
/** The most that the wind changes before a turn. */
export const WIND_SHIFT = 2;
export const MAX_ANGLE = 180;
/** How far below the horizon a barrel can point. */
export const MOST_DEPRESSION = 45;
export const MAX_POWER = 100;
/** How much of the flight the aiming arc shows, without help. */
export const ARC_TICKS = 26;

/** A tank's position is the middle of its underside. */
export const TANK = { halfWidth: 28, height: 28, pivotHeight: 22, barrelLength: 32, shieldRadius: 48 };
/** A tank stands on the highest ground within this of its middle. */
export const FOOTING = 8;
/** On one field, with wrecks and decoys. */
export const MOST_TANKS = 16;
export const PLAYER_HEALTH = 100;
export const DRIVE = { step: 4, perRound: 80, steepestClimb: 18 };
export const FALL = { safeDrop: 40, damagePerUnit: 0.2 };

/** How far apart, and how far off level, a duel's tanks start. */
export const STARTS = {
  first: { nearest: 550, furthest: 950, mostRise: 60 },
  later: { nearest: 350, furthest: 1450, mostRise: 300 },
};

export const WALL_MODES = ['open', 'bounce', 'wrap', 'concrete', 'spring', 'ceiling'] as const;
export type WallMode = (typeof WALL_MODES)[number];
export const FIRST_WALLED_ROUND = 4;

export interface Walls {
  /** What becomes of a shell at either edge. */
  edge: { kind: 'lose' } | { kind: 'burst' } | { kind: 'rebound'; spring: number } | { kind: 'wrap' };
  /** The y of a roof from which rising shells rebound. */
  roof?: number;
}

export const WALLS: Record<WallMode, Walls> = {
  open: { edge: { kind: 'lose' } },
  bounce: { edge: { kind: 'rebound', spring: 1 } },
  wrap: { edge: { kind: 'wrap' } },
  concrete: { edge: { kind: 'burst' } },
  spring: { edge: { kind: 'rebound', spring: 1.5 } },
  ceiling: { edge: { kind: 'rebound', spring: 1 }, roof: 130 },
};

export const LANDSCAPES = [
  'hills',
  'canyon',
  'mesa',
  'peak',
  'dunes',
  'terraces',
  'spires',
  'caldera',
] as const;
export type Landscape = (typeof LANDSCAPES)[number];

/** The hull of a body that is no ordinary tank. */
export interface Frame {
  halfWidth: number;
  height: number;
  /** Only a standing one can be shoved. A rooted one still falls; a mounted one goes where its carrier does. */
  stance: 'standing' | 'rooted' | 'hovering' | 'mounted';
}
export type Framed = Point & { frame?: Frame | undefined };

export const sizeOf = (tank: Framed): Omit<Frame, 'stance'> => tank.frame ?? TANK;

export const hullCentre = (tank: Framed): Point => ({ x: tank.x, y: tank.y - sizeOf(tank).height / 2 });
