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
/** The most that the wind changes before a turn. */
export const WIND_SHIFT = 2;
export const MAX_ANGLE = 180;
/** How far below the horizon a barrel can point. */
export const MOST_DEPRESSION = 45;
export const MAX_POWER = 100;

/** A tank's position is the middle of its underside. */
export const TANK = { halfWidth: 28, height: 28, pivotHeight: 22, barrelLength: 32, shieldRadius: 48 };
/** A tank stands on the highest ground within this of its middle. */
export const FOOTING = 8;
export const PLAYER_TANK = 0;
export const PLAYER_HEALTH = 100;
export const DRIVE = { step: 4, perRound: 80, steepestClimb: 18 };
export const FALL = { safeDrop: 40, damagePerUnit: 0.2 };

export const WALL_MODES = ['open', 'bounce', 'wrap'] as const;
export type WallMode = (typeof WALL_MODES)[number];
export const FIRST_WALLED_ROUND = 4;

export interface Walls {
  name: string;
  description: string;
  /** What becomes of a shell at either edge. */
  edge: { kind: 'lose' } | { kind: 'rebound'; spring: number } | { kind: 'wrap' };
}

export const WALLS: Record<WallMode, Walls> = {
  open: { name: 'Open', description: 'A shell that leaves the field is lost.', edge: { kind: 'lose' } },
  bounce: {
    name: 'Bounce',
    description: 'Shells rebound from both edges of the field.',
    edge: { kind: 'rebound', spring: 1 },
  },
  wrap: {
    name: 'Wrap',
    description: 'A shell that leaves by one edge comes in by the other.',
    edge: { kind: 'wrap' },
  },
};

export const LANDSCAPES = ['hills', 'canyon', 'mesa', 'peak', 'dunes', 'terraces'] as const;
export type Landscape = (typeof LANDSCAPES)[number];

export const hullCentre = (tank: Point): Point => ({ x: tank.x, y: tank.y - TANK.height / 2 });
