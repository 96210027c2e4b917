// A run, as plain data. The types come from the schemas, so a save is checked against exactly what the rules use.
import { wareSchema } from '@shared/commands';
import { TINTS } from '@shared/content/cracks';
import { MOST_BLACK_DICE, SWIRLS, TRACK } from '@shared/content/madness';
import { WEAPON_IDS } from '@shared/content/weapons';
import {
  count,
  powerLevelsSchema,
  roundSummarySchema,
  runResultSchema,
  runSetupSchema,
  runStatsSchema,
} from '@shared/run';
import { z } from 'zod';
import { aimSchema, battlefieldSchema, hullSchema, pointSchema } from './artillery/battlefield';
import { shotSchema } from './artillery/shot';
import { diceSchema } from './madness/dice';
import { streamSchema } from './random';

const weapon = z.enum(WEAPON_IDS);
const stockSchema = z.partialRecord(wareSchema, count);

const brainSchema = z.object({
  loaded: weapon,
  /** Where a loaded nuclear weapon will land. */
  ring: pointSchema.nullable(),
  /** Shots fired this round, by weapon. */
  used: z.partialRecord(weapon, count),
  /** The damage that it expects of each weapon it has weighed for its next shot. */
  appraisals: z.array(z.object({ weapon, damage: z.number() })),
  /** The player's last shot hurt it. */
  underFire: z.boolean(),
});
export type Brain = z.infer<typeof brainSchema>;

const tankSchema = hullSchema.extend({
  controller: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('player') }),
    z.object({ kind: z.literal('ai'), brain: brainSchema }),
  ]),
  maxHealth: count,
  fuel: count,
  aim: aimSchema,
  trail: z.array(z.number()),
});
export type Tank = z.infer<typeof tankSchema>;

/** What is reset when the player's turn begins. */
const turnSchema = z.object({
  number: count,
  stoppedAtSwirl: z.boolean(),
  itemUsed: z.boolean(),
  tintSwitched: z.boolean(),
  whisperingIds: z.array(z.string()),
});

const battleSchema = battlefieldSchema.extend({
  tanks: z.array(tankSchema).min(2),
  /** Time spent on the round clock, which sets the pressure. */
  clockMs: z.number().min(0),
  crackTimeMs: z.number().min(0),
  nextRootAtMs: z.number(),
  turn: turnSchema,
  sealRewardsLeft: count,
  tentaclesTurned: count,
  crackDownUsed: z.boolean(),
  sedated: z.boolean(),
  summary: roundSummarySchema,
});
export type Battle = z.infer<typeof battleSchema>;

const playerSchema = z.object({
  money: count,
  stock: stockSchema,
  madness: z.int().min(TRACK.firstSlot).max(TRACK.deathSlot),
  /** A swirl is reached as the marker moves, and paid once the shot is over. */
  swirlsReached: count.max(SWIRLS.length),
  swirlsPaid: count.max(SWIRLS.length),
  nerve: count,
  powers: powerLevelsSchema,
  lastBlack: count.max(MOST_BLACK_DICE),
  tints: z.array(z.enum(TINTS)).min(1),
  /** New cracks that Crack Down will still force deep. */
  cracksForcedDown: count,
});
export type Player = z.infer<typeof playerSchema>;

const sequelSchema = z.enum(['enemyTurn', 'growth', 'victory']);
/** What follows a level-up. */
export type Sequel = z.infer<typeof sequelSchema>;

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('shop'), basket: stockSchema }),
  z.object({ kind: z.literal('opening'), ticks: count }),
  z.object({ kind: z.literal('roll') }),
  z.object({ kind: z.literal('aim'), dice: diceSchema }),
  z.object({
    kind: z.literal('thinking'),
    tank: count,
    /** Steps still to drive before it thinks; negative is to the left. */
    steps: z.int(),
    ticks: count,
    delayTicks: count,
    best: z.object({ aim: aimSchema, score: z.number() }).nullable(),
  }),
  z.object({ kind: z.literal('shot'), shot: shotSchema }),
  z.object({ kind: z.literal('enemyRoll'), dice: diceSchema }),
  z.object({ kind: z.literal('levelUp'), sequel: sequelSchema }),
  z.object({ kind: z.literal('growth'), ticks: count }),
  z.object({ kind: z.literal('finale'), ticksLeft: count }),
  z.object({ kind: z.literal('roundComplete') }),
  z.object({ kind: z.literal('gameOver'), result: runResultSchema }),
]);
export type Phase = z.infer<typeof phaseSchema>;
export type PhaseOf<Kind extends Phase['kind']> = Extract<Phase, { kind: Kind }>;

export const runStateSchema = z
  .object({
    setup: runSetupSchema,
    tick: count,
    round: z.int().min(1),
    phase: phaseSchema,
    player: playerSchema,
    battle: battleSchema.nullable(),
    stats: runStatsSchema,
    /** Of the rounds that are over. */
    rounds: z.array(roundSummarySchema),
    streams: z.object({
      dice: streamSchema,
      tints: streamSchema,
      wind: streamSchema,
      growth: streamSchema,
      ai: streamSchema,
    }),
  })
  .refine(
    ({ phase, battle }) => battle !== null || phase.kind === 'shop' || phase.kind === 'gameOver',
    'A round has no battle.',
  );
export type RunState = z.infer<typeof runStateSchema>;
