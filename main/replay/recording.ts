import { checkValue } from '@main/formats/state';
import type { RunState } from '@main/sim';
import { commandSchema, type Command } from '@shared/commands';
import { PLAYER_TANK } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { count, NEWEST_RULES, type RunResult } from '@shared/run';
import type { RunView } from '@shared/view';
import { z } from 'zod';
import { actionSchema, noAction, tickSchema, watch, type Action } from './action';
import { keyframeOf, keyframeSchema } from './keyframe';

const stepSchema = z.object({ tick: tickSchema, command: commandSchema });

/** `action` led up to `keyframe`, which is null when the run ended in the shop. */
const checkpointSchema = z.object({
  tick: tickSchema,
  check: z.string().max(128),
  action: actionSchema,
  keyframe: keyframeSchema.nullable(),
});

export const entrySchema = z.union([stepSchema, checkpointSchema]);
export type Entry = z.infer<typeof entrySchema>;

export const recordingSchema = z.object({
  /** The version of the rules, or null unless the whole run was recorded under one version. */
  rules: count.nullable(),
  /** In the order in which they happened. */
  entries: z.array(entrySchema),
});
export type Recording = z.infer<typeof recordingSchema>;

export interface Replay {
  result: RunResult;
  recording: Recording;
}

/** A recording still being made. `action` is what has happened since the last checkpoint. */
export interface Tape extends Recording {
  action: Action;
}

export const blankTape = (): Tape => ({ rules: NEWEST_RULES, entries: [], action: noAction() });

/** For a run whose beginning was not recorded. It can be watched, but never verified. */
export const lateTape = (): Tape => ({ ...blankTape(), rules: null });

const endsAct = (event: GameEvent): boolean =>
  event.type === 'shotResolved' ||
  event.type === 'runEnded' ||
  (event.type === 'turnStarted' && event.tank === PLAYER_TANK);

export function recordCommand(tape: Tape, tick: number, command: Command): void {
  tape.entries.push({ tick, command });
}

/** Call after every tick and accepted command, with the state and view that it left. */
export function recordOutcome(
  tape: Tape,
  events: readonly GameEvent[],
  state: RunState,
  view: RunView,
): void {
  watch(tape.action, events, view);
  if (!events.some(endsAct)) return;
  const keyframe = view.battle && keyframeOf(view, view.battle);
  tape.entries.push({ tick: view.tick, check: checkValue(state), action: tape.action, keyframe });
  tape.action = noAction();
}
