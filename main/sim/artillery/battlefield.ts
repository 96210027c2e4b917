import { TANK, type WallMode, type Walls } from '@shared/content/field';
import type { Tuning } from '@shared/content/tuning';
import type { Weapon, WeaponId } from '@shared/content/weapons';
import { length, type Point } from '@shared/math';
import { count, endCauseSchema, idOf } from '@shared/run';
import { z } from 'zod';
import { crackCellSchema } from '../cracks/graph';
import { terrainSchema } from '../terrain/terrain';

/** The part of a ruleset that a shot obeys. */
export interface Physics {
  weapons: Record<WeaponId, Weapon>;
  walls: Record<WallMode, Walls>;
  tuning: Tuning;
  /** A wreck still opens a parachute, and lifts the start of bomblets. */
  lingeringWrecks: boolean;
}

export const pointSchema = z.object({ x: z.number(), y: z.number() });
export const aimSchema = z.object({ angle: z.number(), power: z.number() });

/** As much of a body as a shot knows. */
export const hullSchema = pointSchema.extend({
  seat: count,
  team: count,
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
  bodies: z.array(hullSchema),
  wind: z.number(),
  walls: idOf<WallMode>(),
});
export type Battlefield = z.infer<typeof battlefieldSchema>;

export function bodyOf<Body>(field: { bodies: Body[] }, id: number): Body {
  const body = field.bodies[id];
  if (!body) throw new RangeError(`There is no body ${id}.`);
  return body;
}

/** To the nearest point of the hull; 0 inside it. */
export const distanceToHull = (body: Point, { x, y }: Point): number =>
  length(
    Math.max(0, Math.abs(x - body.x) - TANK.halfWidth),
    Math.max(0, y - body.y, body.y - TANK.height - y),
  );
