// A run in progress, in version 1: what its saves hold, and what ruleset 1's check values are hashes of.
import { z } from 'zod';
import { count, endCause, tint, walls, ware, weapon } from './ids';
import { powersSchema, resultSchema, roundsSchema, setupSchema, statsSchema, summarySchema } from './run';

const point = z.object({ x: z.number(), y: z.number() });
const aim = z.object({ angle: z.number().min(0).max(180), power: z.number().min(0).max(100) });
const stock = z.partialRecord(ware, count);
const stream = z.array(z.int32()).length(4);
const depth = count.max(800);
const surface = z.array(depth).length(1600);
const dice = z.array(
  z.object({
    kind: z.enum(['black', 'green']),
    face: z.enum(['success', 'success-tentacle', 'success-elder', 'tentacle', 'elder', 'blank']),
  }),
);

const cell = z.object({
  id: z.string(),
  x: count.max(49),
  y: count.max(24),
  color: tint,
  isRoot: z.boolean(),
  parentIds: z.array(z.string()),
  childIds: z.array(z.string()),
  lastGrowthCheck: z.number(),
  growthInterval: z.number(),
  spawnTime: z.number(),
});

const shot = z.object({
  owner: count.max(1).nullable(),
  weapon,
  charge: z.object({
    tint: tint.nullable(),
    successes: count,
    blastForce: z.number(),
    radiusScale: z.number(),
    ruptureForce: z.number(),
    ruptureReach: z.number(),
    mostRuptureDamage: z.number(),
    sealWidening: z.number(),
  }),
  stage: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('flight') }),
    z.object({
      kind: z.literal('settling'),
      ticks: count,
      volume: count,
      longestDrop: count,
      surface,
      restingYs: z.array(z.number()),
    }),
    z.object({ kind: z.literal('resting'), ticksLeft: count }),
  ]),
  age: count,
  shells: z.array(
    point.extend({
      id: count,
      vx: z.number(),
      vy: z.number(),
      motion: z.enum(['flying', 'rolling', 'digging', 'flowing']),
      generation: count,
      age: count,
      groundTicks: count,
      spent: z.boolean(),
    }),
  ),
  shellsMade: count,
  fuses: z.array(z.object({ cell, burstsAt: count })),
  exposures: z.array(
    z.object({
      blocked: z.number(),
      ruptureBlocked: z.number(),
      hasParachute: z.boolean(),
      startY: z.number(),
      parachuteOpen: z.boolean(),
      ruptureLoad: z.number(),
      taken: z.object({ blast: count, rupture: count, fall: count }),
    }),
  ),
  sparesOwner: z.boolean(),
  sealed: z.array(count),
  ruptured: z.array(count),
  wallsTouched: count,
  impact: point.nullable(),
  trail: z.array(z.number()),
});
export type Shot = z.infer<typeof shot>;

const brain = z.object({
  loaded: weapon,
  ring: point.nullable(),
  used: z.partialRecord(weapon, count),
  appraisals: z.array(z.object({ weapon, damage: z.number() })),
  underFire: z.boolean(),
});

const tank = point.extend({
  health: count,
  shield: count,
  lostTo: endCause.nullable(),
  maxHealth: count,
  fuel: count,
  aim,
  trail: z.array(z.number()),
});

const battle = z.object({
  terrain: z.object({
    surface,
    slabs: z.record(z.string(), z.array(z.object({ top: depth, bottom: depth }))),
  }),
  crackCells: z.array(cell),
  tanks: z.tuple([
    tank.extend({ controller: z.object({ kind: z.literal('player') }) }),
    tank.extend({ controller: z.object({ kind: z.literal('ai'), brain }) }),
  ]),
  wind: z.number(),
  walls,
  clockMs: z.number().min(0),
  crackTimeMs: z.number().min(0),
  nextRootAtMs: z.number(),
  turn: z.object({
    number: count,
    stoppedAtSwirl: z.boolean(),
    itemUsed: z.boolean(),
    tintSwitched: z.boolean(),
    whisperingIds: z.array(z.string()),
  }),
  sealRewardsLeft: count,
  tentaclesTurned: count,
  crackDownUsed: z.boolean(),
  sedated: z.boolean(),
  summary: summarySchema,
});
export type Battle = z.infer<typeof battle>;

const phase = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('shop'), basket: stock }),
  z.object({ kind: z.literal('opening'), ticks: count }),
  z.object({ kind: z.literal('roll') }),
  z.object({ kind: z.literal('aim'), dice }),
  z.object({
    kind: z.literal('thinking'),
    tank: count,
    steps: z.int(),
    ticks: count,
    delayTicks: count,
    best: z.object({ aim, score: z.number() }).nullable(),
  }),
  z.object({ kind: z.literal('shot'), shot }),
  z.object({ kind: z.literal('enemyRoll'), dice }),
  z.object({ kind: z.literal('levelUp'), sequel: z.enum(['enemyTurn', 'growth', 'victory']) }),
  z.object({ kind: z.literal('growth'), ticks: count }),
  z.object({ kind: z.literal('finale'), ticksLeft: count }),
  z.object({ kind: z.literal('roundComplete') }),
  z.object({ kind: z.literal('gameOver'), result: resultSchema }),
]);
export type Phase = z.infer<typeof phase>;

export const stateSchema = z
  .object({
    setup: setupSchema,
    tick: count,
    round: z.int().min(1),
    phase,
    player: z.object({
      money: count,
      stock,
      madness: z.int().min(1).max(21),
      swirlsReached: count.max(6),
      swirlsPaid: count.max(6),
      nerve: count,
      powers: powersSchema,
      lastBlack: count.max(3),
      tints: z.array(tint).min(1),
      cracksForcedDown: count,
    }),
    battle: battle.nullable(),
    stats: statsSchema,
    rounds: roundsSchema,
    streams: z.object({ dice: stream, tints: stream, wind: stream, growth: stream, ai: stream }),
  })
  .refine(
    (state) => state.battle !== null || state.phase.kind === 'shop' || state.phase.kind === 'gameOver',
    'A round has no battle.',
  );
export type State = z.infer<typeof stateSchema>;
