import type { WareId } from '@shared/commands';
import { CONDITIONS } from '@shared/content/conditions';
import { TINTS } from '@shared/content/cracks';
import { sizeOf, type Frame, type Framed, type WallMode, type Walls } from '@shared/content/field';
import type { FieldObject } from '@shared/content/objects';
import type { Tuning } from '@shared/content/tuning';
import type { HazardId, Weapon, WeaponId } from '@shared/content/weapons';
import { length, type Point } from '@shared/math';
import { count, endCauseSchema, idOf } from '@shared/run';
import { z } from 'zod';
import { crackCellSchema } from '../cracks/graph';
import { terrainSchema } from '../terrain/terrain';

/** The part of a ruleset that a shot obeys. */
export interface Physics {
  weapons: Record<WeaponId, Weapon>;
  hazards: Record<HazardId, Weapon>;
  walls: Record<WallMode, Walls>;
  tuning: Tuning;
  /** A wreck still opens a parachute, and lifts the start of bomblets. */
  lingeringWrecks: boolean;
  /** A rupture's damage is rounded for each cell, and not as a whole, which loses small bonuses and small armour. */
  roundsEachCell: boolean;
}

export const pointSchema = z.object({ x: z.number(), y: z.number() });
export const aimSchema = z.object({ angle: z.number(), power: z.number() });

const frameSchema = z.object({
  halfWidth: count,
  height: count,
  stance: z.enum(['standing', 'rooted', 'hovering', 'mounted']),
}) satisfies z.ZodType<Frame>;

/** As much of a body as a shot knows. */
export const hullSchema = pointSchema.extend({
  seat: count,
  team: count,
  /** A seat is out once it has no vital body left, and only hurting a vital one is a hit. */
  vital: z.boolean(),
  health: count,
  maxHealth: count,
  shield: count,
  /** Replaced, never changed, so that a copy of the hull may share it. */
  conditions: z.array(z.enum(CONDITIONS)).readonly(),
  /** What destroyed it; null while it lives. */
  lostTo: endCauseSchema.nullable(),
  /** How much more can be mended in this battle, where that is capped. */
  healing: count.optional(),
  /** Replaced, never changed. */
  frame: frameSchema.optional(),
  /** The body that it belongs to, and if it is mounted, rides on. */
  master: count.optional(),
});
export type Hull = z.infer<typeof hullSchema>;

const objectSchema = z.discriminatedUnion('kind', [
  pointSchema.extend({ kind: z.literal('barrel') }),
  pointSchema.extend({ kind: z.literal('crate'), ware: idOf<WareId>() }),
  pointSchema.extend({ kind: z.literal('crystal'), tint: z.enum(TINTS) }),
  pointSchema.extend({ kind: z.literal('portal'), to: pointSchema }),
  pointSchema.extend({
    kind: z.literal('mine'),
    weapon: idOf<WeaponId>(),
    owner: count,
    force: z.number(),
    reach: z.number(),
  }),
  pointSchema.extend({ kind: z.literal('well'), exchangesLeft: count }),
]) satisfies z.ZodType<FieldObject>;

/** All that a shot can touch. It holds no chance, so a copy predicts a shot exactly. */
export const battlefieldSchema = z.object({
  terrain: terrainSchema,
  crackCells: z.array(crackCellSchema),
  /** The clock that cell timers read. */
  crackTimeMs: z.number().min(0),
  bodies: z.array(hullSchema),
  /** Replaced, never changed, like the cells. */
  objects: z.array(objectSchema).readonly(),
  wind: z.number(),
  walls: idOf<WallMode>(),
  /** Where it is not the usual. */
  gravity: z.number().positive().optional(),
  /** A shot does no harm to its owner's allies. */
  sparesAllies: z.boolean().optional(),
  /** Kept only where a rule must tell a sealed crack from a ruptured one, and emptied by that rule. */
  sealedCellIds: z.array(z.string()).optional(),
});
export type Battlefield = z.infer<typeof battlefieldSchema>;

export function bodyOf<Body>(field: { bodies: Body[] }, id: number): Body {
  const body = field.bodies[id];
  if (!body) throw new RangeError(`There is no body ${id}.`);
  return body;
}

/** To the nearest point of the hull; 0 inside it. */
export function distanceToHull(body: Framed, { x, y }: Point): number {
  const { halfWidth, height } = sizeOf(body);
  return length(Math.max(0, Math.abs(x - body.x) - halfWidth), Math.max(0, y - body.y, body.y - height - y));
}
