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
export const WALLS: Record<WallMode, { name: string; description: string }> = {
  open: { name: 'Open', description: 'A shell that leaves the field is lost.' },
  bounce: { name: 'Bounce', description: 'Shells rebound from both edges of the field.' },
  wrap: { name: 'Wrap', description: 'A shell that leaves by one edge comes in by the other.' },
};

export const LANDSCAPES = ['hills', 'canyon', 'mesa', 'peak', 'dunes', 'terraces'] as const;
export type Landscape = (typeof LANDSCAPES)[number];

export const hullCentre = (tank: Point): Point => ({ x: tank.x, y: tank.y - TANK.height / 2 });
