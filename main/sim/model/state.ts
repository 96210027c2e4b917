// A run, as plain data. The types come from the schemas, so a save is checked against exactly what the rules use.
import type { WareId } from '@shared/commands';
import { TINTS } from '@shared/content/cracks';
import { count, countsOf, idOf, runResultSchema, runSetupSchema } from '@shared/run';
import { z } from 'zod';
import { aimSchema, pointSchema } from '../artillery/battlefield';
import { shotSchema, type Shot } from '../artillery/shot';
import { volleySchema } from '../artillery/volley';
import { diceSchema } from '../madness/dice';
import { streamSchema } from '../random';
import { battleSchema } from './battle';
import { descentSchema } from './descent';
import { matchSchema } from './match';
import { ownedSchema, seatSchema } from './seat';

const optionSchema = z.object({
  id: idOf<string>(),
  price: count,
  /** What it adds to the seat's stock, and the effects that it raises by a level. */
  stock: countsOf<WareId>(),
  effects: z.array(idOf<string>()),
});
export type Option = z.infer<typeof optionSchema>;

const previewSchema = z.object({
  surface: z.array(count),
  tanks: z.array(pointSchema.extend({ team: count })),
  wind: z.number(),
});

/** Each phase that waits for a command names the seat that is to give it. */
const phaseSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('shop'),
    seat: count,
    basket: countsOf<WareId>(),
    preview: previewSchema.nullable(),
  }),
  z.object({
    kind: z.literal('choice'),
    seat: count,
    topic: idOf<string>(),
    options: z.array(optionSchema).min(1),
  }),
  z.object({ kind: z.literal('opening'), ticks: count }),
  z.object({ kind: z.literal('roll'), seat: count }),
  z.object({ kind: z.literal('aim'), seat: count, dice: diceSchema }),
  z.object({
    kind: z.literal('thinking'),
    tank: count,
    /** Steps still to drive before it thinks; negative is to the left. */
    steps: z.int(),
    ticks: count,
    delayTicks: count,
    /** What the shots tried so far at one elevation are worth. */
    trials: z.array(z.number()),
    best: z.object({ aim: aimSchema, score: z.number() }).nullable(),
  }),
  /** With a `volley`, `shot` is no one's, and only keeps the stage for those in it. */
  z.object({ kind: z.literal('shot'), shot: shotSchema, volley: volleySchema.optional() }),
  z.object({ kind: z.literal('plant'), seat: count, tint: z.enum(TINTS), sites: z.array(pointSchema) }),
  /** A Descent's enemies are laying their guns, or doing the rest of their work. `tank` is the first of them. */
  z.object({ kind: z.literal('deeds'), tank: count, ticksLeft: count.min(1), isWorking: z.boolean() }),
  z.object({ kind: z.literal('enemyRoll'), seat: count, dice: diceSchema }),
  z.object({ kind: z.literal('levelUp'), seat: count }),
  z.object({ kind: z.literal('growth'), ticks: count }),
  z.object({ kind: z.literal('finale'), ticksLeft: count }),
  z.object({ kind: z.literal('roundComplete'), seat: count }),
  z.object({ kind: z.literal('gameOver'), result: runResultSchema }),
]);
export type Phase = z.infer<typeof phaseSchema>;
export type PhaseOf<Kind extends Phase['kind']> = Extract<Phase, { kind: Kind }>;

/** Those that are under way. */
export const shotsIn = (phase: Phase): Shot[] =>
  phase.kind === 'shot' ? (phase.volley?.map(({ shot }) => shot) ?? [phase.shot]) : [];

export const stateSchema = z.object({
  setup: runSetupSchema,
  tick: count,
  round: z.int().min(1),
  phase: phaseSchema,
  /** A seat's id is its index. Those that last the run come first, then the round's enemies. */
  seats: z.array(seatSchema).min(1),
  /** The seat that is deciding, or that last decided. */
  focus: count,
  /** Those that bear on every seat, such as a challenge. */
  effects: z.array(ownedSchema),
  battle: battleSchema.nullable(),
  descent: descentSchema.optional(),
  match: matchSchema.optional(),
  streams: z.object({
    dice: streamSchema,
    tints: streamSchema,
    wind: streamSchema,
    growth: streamSchema,
    ai: streamSchema,
  }),
});
export type RunState = z.infer<typeof stateSchema>;
