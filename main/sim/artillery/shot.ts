import type { Motion } from '@shared/ballistics';
import type { WareId } from '@shared/commands';
import { TINTS } from '@shared/content/cracks';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import type { Walls } from '@shared/content/field';
import type { HazardId, Weapon, WeaponId } from '@shared/content/weapons';
import type { Flight } from '@shared/content/weapons/parts';
import type { GameEvent } from '@shared/events';
import { count, idOf } from '@shared/run';
import type { Armour, Charge } from '@shared/view';
import { z } from 'zod';
import { crackCellSchema } from '../cracks/graph';
import { terrainSchema } from '../terrain/terrain';
import { pointSchema, type Battlefield, type Hull, type Physics } from './battlefield';
import { fitted } from './mods';

const shellSchema = pointSchema.extend({
  id: count,
  vx: z.number(),
  vy: z.number(),
  motion: z.enum(['flying', 'rolling', 'digging', 'flowing']),
  generation: count,
  /** How many payloads lie behind it. A warhead has none: it is still the weapon that was fired. */
  depth: count,
  /** 1 if it set out to the right, and -1 to the left. */
  heading: z.literal([-1, 1]),
  /** The points that it has still to pass underground. */
  route: z.array(pointSchema),
  age: count,
  /** Ticks spent rolling, digging or flowing. */
  groundTicks: count,
  /** How many of the weapon's `legs` lie behind it. */
  leg: count,
  /** How many copies of the shot left the barrel before its own. */
  echo: count,
  spent: z.boolean(),
});
export type Shell = z.infer<typeof shellSchema>;

const chargeSchema = z.object({
  tint: z.enum(TINTS).nullable(),
  successes: count,
  elders: count,
  madness: count,
  blastForce: z.number(),
  radiusScale: z.number(),
  ruptureForce: z.number(),
  ruptureReach: z.number(),
  mostRuptureDamage: z.number(),
  sealWidening: z.number(),
  mods: z.array(z.enum(MOD_IDS)).readonly().optional(),
  repeats: count.optional(),
  perBounce: z.object({ more: z.number(), most: count }).optional(),
  perSecond: z.number().optional(),
  sealsAnyTint: z.boolean().optional(),
  ruptureJump: z.number().optional(),
  dropDamage: z.number().optional(),
  sink: z.number().optional(),
}) satisfies z.ZodType<Charge>;

const armourSchema = z.object({
  blocked: z.number(),
  ruptureBlocked: z.number(),
  hasParachute: z.boolean(),
  topBlocked: z.number().optional(),
  hasNoRuptureCap: z.boolean().optional(),
  dropDamage: z.number().optional(),
  relics: z.array(z.enum(RELIC_IDS)).readonly().optional(),
});

/** How one body is faring in this shot. */
const exposureSchema = armourSchema.extend({
  startY: z.number(),
  parachuteOpen: z.boolean(),
  /** How far it has still to be knocked; negative is to the left. */
  shove: z.number(),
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
  /** The body that fired, which has the credit for all that follows: blasts, ruptures and falls. Null for an overload or weather. */
  owner: count.nullable(),
  weapon: idOf<WeaponId>(),
  /** It stands in place of the weapon. */
  hazard: idOf<HazardId>().nullable(),
  /** It came from a barrel, on its owner's turn. A mine that goes off later did not. */
  fired: z.boolean(),
  charge: chargeSchema,
  stage: stageSchema,
  age: count,
  shells: z.array(shellSchema),
  shellsMade: count,
  /** Cells of ruptured cracks, each waiting for the burst to reach it. */
  fuses: z.array(z.object({ cell: crackCellSchema, burstsAt: count })),
  /** Barrels and mines that have been set off, and are about to burst. */
  primed: z.array(
    pointSchema.extend({ mine: idOf<WeaponId>().nullable(), force: z.number(), burstsAt: count }),
  ),
  /** From crates. */
  claimed: z.array(idOf<WareId>()),
  /** By body id. */
  exposures: z.array(exposureSchema),
  /** It sealed, or only dug its own tank out: either way it does its owner no harm. */
  sparesOwner: z.boolean(),
  /** The size of each crack that it sealed, and of each that it ruptured. */
  sealed: z.array(count),
  ruptured: z.array(count),
  wallsTouched: count,
  /** Off walls and the ground. They are counted only where the charge gains by them. */
  bounces: count.optional(),
  /** Where its payload first went off. */
  impact: pointSchema.nullable(),
  /** The path of the leading shell, as x, y pairs. */
  trail: z.array(z.number()),
});
export type Shot = z.infer<typeof shotSchema>;

/** What every step of a shot works on. */
export interface Strike {
  rules: Physics;
  field: Battlefield;
  shot: Shot;
  weapon: Weapon;
  /** These two are looked up once, since each tick of each shell asks. */
  walls: Walls;
  piloting: readonly Flight[];
  events: GameEvent[];
}

export function strikeOf(rules: Physics, field: Battlefield, shot: Shot, events: GameEvent[]): Strike {
  const weapon = shot.hazard
    ? rules.hazards[shot.hazard]
    : fitted(rules.weapons[shot.weapon], shot.charge.mods);
  const walls = rules.walls[field.walls];
  const piloting = weapon.flight.kind === 'arc' ? weapon.fins : [weapon.flight, ...weapon.fins];
  return { rules, field, shot, weapon, walls, piloting, events };
}

export const NO_ARMOUR: Armour = { blocked: 0, ruptureBlocked: 0, hasParachute: false };

export interface Firing {
  owner: number | null;
  weapon: WeaponId;
  charge: Charge;
  /** By body id; a body left out has none. */
  armour: readonly Armour[];
}

function expose(body: Hull, armour: Armour = NO_ARMOUR): Exposure {
  const { blocked, ruptureBlocked, hasParachute, topBlocked, hasNoRuptureCap, dropDamage, relics } = armour;
  return {
    blocked,
    ruptureBlocked,
    hasParachute,
    ...(topBlocked && { topBlocked }),
    ...(hasNoRuptureCap && { hasNoRuptureCap }),
    ...(dropDamage && { dropDamage }),
    ...(relics && { relics }),
    startY: body.y,
    parachuteOpen: false,
    shove: 0,
    ruptureLoad: 0,
    taken: { blast: 0, rupture: 0, fall: 0 },
  };
}

export function createShot(field: Battlefield, { owner, weapon, charge, armour }: Firing): Shot {
  // Not by `map`: once optimised it makes another kind of array, and V8 compiles all of a shot's code again.
  const exposures: Exposure[] = [];
  field.bodies.forEach((body, id) => exposures.push(expose(body, armour[id])));
  return {
    owner,
    weapon,
    hazard: null,
    fired: false,
    charge,
    stage: { kind: 'flight' },
    age: 0,
    shells: [],
    shellsMade: 0,
    fuses: [],
    primed: [],
    claimed: [],
    exposures,
    sparesOwner: false,
    sealed: [],
    ruptured: [],
    wallsTouched: 0,
    impact: null,
    trail: [],
  };
}

export function addShell(shot: Shot, motion: Motion, generation: number, depth: number): void {
  const { x, y, vx, vy } = motion;
  shot.shells.push({
    x,
    y,
    id: shot.shellsMade++,
    vx,
    vy,
    motion: 'flying',
    generation,
    depth,
    heading: vx < 0 ? -1 : 1,
    route: [],
    age: 0,
    groundTicks: 0,
    leg: 0,
    echo: 0,
    spent: false,
  });
}

/** A shell that a payload throws. */
export function addChild(shot: Shot, parent: Shell, motion: Motion): void {
  addShell(shot, motion, parent.generation + 1, parent.depth + 1);
}

export const exposureOf = (shot: Shot, id: number): Exposure => {
  const exposure = shot.exposures[id];
  if (!exposure) throw new RangeError(`The shot knows no body ${id}.`);
  return exposure;
};

export const totalTaken = ({ taken }: Exposure): number => taken.blast + taken.rupture + taken.fall;
