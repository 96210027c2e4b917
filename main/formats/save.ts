// A suspended run: one snapshot, and beside it the recording so far.
import { isPlayable, runStateSchema, type RunState } from '@main/sim';
import { isDaily, kindOf } from '@shared/content/modes';
import type { Board } from '@shared/ipc';
import { count, idOf, runSetupSchema } from '@shared/run';
import { z } from 'zod';
import { check } from './faults';
import { upgradeState } from './fromV1';
import { footageSchema } from './keyframe';
import { pack, unpack } from './packing';
import { readEntry, upgradeFootage, type Entry, type Tape } from './recording';
import * as v1 from './v1/stored';

export const SAVE_VERSION = 2;
/** A save is written at every command, so speed matters more than size. */
const FASTEST = 1;

const bracketsSchema = z.record(
  z.string(),
  z.object({ round: count, range: z.number(), shots: count.max(1000) }),
);

export interface RunSnapshot {
  /** Null when unranked. */
  board: Board | null;
  fixedSeed: boolean;
  state: RunState;
  /** By seat, what a match's computers have learnt of their range. */
  brackets?: z.infer<typeof bracketsSchema>;
}

/** The rows as they stand, for moving a save without understanding it. */
export interface PackedSave {
  slot: string;
  /** Tells this run's entries from those of any other. */
  key: string;
  version: number;
  data: Uint8Array;
  entries: Uint8Array[];
}

const snapshotSchema = z.object({
  board: idOf<Board>().nullable(),
  fixedSeed: z.boolean(),
  state: runStateSchema,
  brackets: bracketsSchema.optional(),
  tape: z.unknown(),
});
const setupSchema = z.object({ state: z.object({ setup: runSetupSchema }) });
const tapeSchema = z.object({ rules: count.nullable(), length: count, footage: footageSchema });

export const packSnapshot = (
  { board, fixedSeed, state, brackets }: RunSnapshot,
  { entries, ...tape }: Tape,
): Buffer => pack({ board, fixedSeed, state, brackets, tape: { ...tape, length: entries.length } }, FASTEST);

export const packEntry = (entry: Entry): Buffer => pack(entry, FASTEST);

export function unpackSnapshot({
  version,
  data,
}: Pick<PackedSave, 'version' | 'data'>): (RunSnapshot & { tape: unknown }) | 'newer' | 'damaged' {
  if (version > SAVE_VERSION) return 'newer';
  try {
    const stored = unpack(data);
    if (version === SAVE_VERSION)
      return isPlayable(check(setupSchema, stored).state.setup) ? check(snapshotSchema, stored) : 'newer';
    const snapshot = check(v1.snapshotSchema, stored);
    return { ...snapshot, state: upgradeState(snapshot.state) };
  } catch {
    return 'damaged';
  }
}

function readTape(version: number, stored: unknown): z.infer<typeof tapeSchema> {
  if (version > 1) return check(tapeSchema, stored);
  const { action, ...tape } = check(v1.tapeSchema, stored);
  return { ...tape, footage: upgradeFootage(action) };
}

/** Null when the recording is damaged. */
export function unpackTape({ version, entries }: PackedSave, stored: unknown): Tape | null {
  try {
    const { length, ...tape } = readTape(version, stored);
    return entries.length === length
      ? { ...tape, entries: entries.map((entry) => readEntry(version, unpack(entry))) }
      : null;
  } catch {
    return null;
  }
}

/** Each kind of run waits in a slot of its own. */
export function slotFor(setup: RunState['setup']): string {
  if (!isDaily(setup)) return kindOf(setup);
  return setup.descent ? 'descent-daily' : 'daily';
}

/** Version 1 had one save, and no slot. */
export function slotOfV1(save: Pick<PackedSave, 'version' | 'data'>): string {
  const snapshot = unpackSnapshot(save);
  return typeof snapshot === 'string' ? 'survival' : slotFor(snapshot.state.setup);
}
