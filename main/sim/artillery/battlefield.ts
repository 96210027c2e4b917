import { MAX_ANGLE, MAX_POWER, TANK, WALL_MODES } from '@shared/content/field';
import { length, type Point } from '@shared/math';
import { count, endCauseSchema } from '@shared/run';
import { z } from 'zod';
import { crackCellSchema } from '../cracks/graph';
import { terrainSchema } from '../terrain/terrain';

export const pointSchema = z.object({ x: z.number(), y: z.number() });
export const aimSchema = z.object({
  angle: z.number().min(0).max(MAX_ANGLE),
  power: z.number().min(0).max(MAX_POWER),
});

export const hullSchema = pointSchema.extend({
  health: count,
  shield: count,
  /** What destroyed it; null while it lives. */
  lostTo: endCauseSchema.nullable(),
});
export type Hull = z.infer<typeof hullSchema>;

/** All that a shot can touch. It holds no chance, so a copy predicts a shot exactly. */
export const battlefieldSchema = z.object({
  terrain: terrainSchema,
  crackCells: z.array(crackCellSchema),
  tanks: z.array(hullSchema),
  wind: z.number(),
  walls: z.enum(WALL_MODES),
});
export type Battlefield = z.infer<typeof battlefieldSchema>;

export function tankOf<Tank>(field: { tanks: Tank[] }, id: number): Tank {
  const tank = field.tanks[id];
  if (!tank) throw new RangeError(`There is no tank ${id}.`);
  return tank;
}

export const isAlive = (tank: Hull): boolean => tank.lostTo === null;

/** To the nearest point of the hull; 0 inside it. */
export const distanceToHull = (tank: Point, { x, y }: Point): number =>
  length(
    Math.max(0, Math.abs(x - tank.x) - TANK.halfWidth),
    Math.max(0, y - tank.y, tank.y - TANK.height - y),
  );
