import { TINTS } from '@shared/content/cracks';
import { WEAPON_IDS, type WeaponId } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import { count } from '@shared/run';
import { z } from 'zod';
import { crackCellSchema } from '../cracks/graph';
import { terrainSchema } from '../terrain/terrain';
import { pointSchema, type Battlefield } from './battlefield';

const shellSchema = pointSchema.extend({
  id: count,
  vx: z.number(),
  vy: z.number(),
  motion: z.enum(['flying', 'rolling', 'digging', 'flowing']),
  generation: count,
  age: count,
  /** Ticks spent rolling, digging or flowing. */
  groundTicks: count,
  spent: z.boolean(),
});
export type Shell = z.infer<typeof shellSchema>;

/** What dice, powers and the round make of the weapon's own figures. */
const chargeSchema = z.object({
  tint: z.enum(TINTS).nullable(),
  successes: count,
  blastForce: z.number(),
  radiusScale: z.number(),
  ruptureForce: z.number(),
  ruptureReach: z.number(),
  mostRuptureDamage: z.number(),
  sealWidening: z.number(),
});
export type Charge = z.infer<typeof chargeSchema>;

const armourSchema = z.object({ blocked: z.number(), ruptureBlocked: z.number(), hasParachute: z.boolean() });
export type Armour = z.infer<typeof armourSchema>;

/** How one tank is faring in this shot. */
const exposureSchema = armourSchema.extend({
  startY: z.number(),
  parachuteOpen: z.boolean(),
  /** Rupture damage so far, before armour: what the cap counts. */
  ruptureLoad: z.number(),
  /** Damage actually taken, by hull and shield. */
  taken: z.object({ blast: count, rupture: count, fall: count }),
});
export type Exposure = z.infer<typeof exposureSchema>;

const stageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('flight') }),
  z.object({
    kind: z.literal('settling'),
    ticks: count,
    volume: count,
    longestDrop: count,
    /** Where the ground, and each tank, will come to rest. */
    surface: terrainSchema.shape.surface,
    restingYs: z.array(z.number()),
  }),
  z.object({ kind: z.literal('resting'), ticksLeft: count }),
]);

export const shotSchema = z.object({
  /** Null for an overload, which no one fired. */
  owner: count.nullable(),
  weapon: z.enum(WEAPON_IDS),
  charge: chargeSchema,
  stage: stageSchema,
  age: count,
  shells: z.array(shellSchema),
  shellsMade: count,
  /** Cells of ruptured cracks, each waiting for the burst to reach it. */
  fuses: z.array(z.object({ cell: crackCellSchema, burstsAt: count })),
  /** By tank id. */
  exposures: z.array(exposureSchema),
  /** It sealed, or only dug its own tank out: either way it does its owner no harm. */
  sparesOwner: z.boolean(),
  /** The size of each crack that it sealed, and of each that it ruptured. */
  sealed: z.array(count),
  ruptured: z.array(count),
  wallsTouched: count,
  /** Where its payload first went off. */
  impact: pointSchema.nullable(),
  /** The path of the leading shell, as x, y pairs. */
  trail: z.array(z.number()),
});
export type Shot = z.infer<typeof shotSchema>;

/** What every step of a shot works on. */
export interface Scene {
  field: Battlefield;
  shot: Shot;
  events: GameEvent[];
}

const NO_ARMOUR: Armour = { blocked: 0, ruptureBlocked: 0, hasParachute: false };

export interface Firing {
  owner: number | null;
  weapon: WeaponId;
  charge: Charge;
  /** By tank id; a tank left out has none. */
  armour: readonly Armour[];
}

export function createShot(field: Battlefield, { owner, weapon, charge, armour }: Firing): Shot {
  return {
    owner,
    weapon,
    charge,
    stage: { kind: 'flight' },
    age: 0,
    shells: [],
    shellsMade: 0,
    fuses: [],
    exposures: field.tanks.map((tank, id) => {
      const { blocked, ruptureBlocked, hasParachute } = armour[id] ?? NO_ARMOUR;
      const taken = { blast: 0, rupture: 0, fall: 0 };
      return {
        blocked,
        ruptureBlocked,
        hasParachute,
        startY: tank.y,
        parachuteOpen: false,
        ruptureLoad: 0,
        taken,
      };
    }),
    sparesOwner: false,
    sealed: [],
    ruptured: [],
    wallsTouched: 0,
    impact: null,
    trail: [],
  };
}

export function addShell(shot: Shot, motion: Pick<Shell, 'x' | 'y' | 'vx' | 'vy'>, generation: number): void {
  const { x, y, vx, vy } = motion;
  shot.shells.push({
    x,
    y,
    id: shot.shellsMade++,
    vx,
    vy,
    motion: 'flying',
    generation,
    age: 0,
    groundTicks: 0,
    spent: false,
  });
}

export const exposureOf = (shot: Shot, id: number): Exposure => {
  const exposure = shot.exposures[id];
  if (!exposure) throw new RangeError(`The shot knows no tank ${id}.`);
  return exposure;
};

export const totalTaken = ({ taken }: Exposure): number => taken.blast + taken.rupture + taken.fall;
