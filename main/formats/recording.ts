// A recording: each command with its tick, and checkpoints between them.
import { commandSchema, type Command } from '@shared/commands';
import { z } from 'zod';
import { check } from './faults';
import { footageSchema, keyframeSchema, tickSchema, type Footage, type Keyframe } from './keyframe';
import * as v1 from './v1/recording';

const stepSchema = z.object({ tick: tickSchema, command: commandSchema });

/** `footage` led up to `keyframe`, which is null when the run ended in the shop. */
const checkpointSchema = z.object({
  tick: tickSchema,
  check: z.string().max(128),
  footage: footageSchema,
  keyframe: keyframeSchema.nullable(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;
export type Entry = { tick: number; command: Command } | Checkpoint;

export interface Recording {
  /** The ruleset, or null unless the whole run was recorded. */
  rules: number | null;
  /** In the order in which they happened. */
  entries: Entry[];
}

/** A recording still being made. `footage` is what has happened since the last checkpoint. */
export interface Tape extends Recording {
  footage: Footage;
}

export const upgradeFootage = ({ paths, sights }: v1.Action): Footage => ({
  paths: paths.map((path) => ({ ...path, hazard: null })),
  sights: sights.map(([tick, sight]) => {
    if (sight.type === 'blast') return [tick, { ...sight, hazard: null, reach: sight.radius }];
    return [tick, sight.type === 'damaged' ? { ...sight, by: null } : sight];
  }),
});

const upgradeKeyframe = (keyframe: v1.Keyframe): Keyframe => ({
  ...keyframe,
  player: { ...keyframe.player, tank: 0 },
  tanks: keyframe.tanks.map((tank, seat) => ({ ...tank, seat, team: seat, vital: true, conditions: [] })),
  objects: [],
  weather: null,
});

export const isStep = (data: unknown): boolean =>
  typeof data === 'object' && data !== null && 'command' in data;

/** Throws a `Fault`. */
export function readEntry(version: number, data: unknown, at: readonly PropertyKey[] = []): Entry {
  if (version > 1) return isStep(data) ? check(stepSchema, data, at) : check(checkpointSchema, data, at);
  if (isStep(data)) return check(v1.stepSchema, data, at);
  const { action, keyframe, ...checkpoint } = check(v1.checkpointSchema, data, at);
  return { ...checkpoint, footage: upgradeFootage(action), keyframe: keyframe && upgradeKeyframe(keyframe) };
}
