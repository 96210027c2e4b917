// Everything that a player has, as one file. It is written and read a run at a time.
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { progressSchema, type Progress } from '@main/progress';
import { fieldsOf } from '@shared/completed';
import type { Board } from '@shared/ipc';
import { MAX_NAME_LENGTH } from '@shared/records';
import { count, idOf, runResultSchema, type RunResult } from '@shared/run';
import type { Settings } from '@shared/settings';
import { z } from 'zod';
import { explain, seal, tooLargeToExport, unpacksTooLarge, unseal, type FileFormat } from './envelope';
import { check, Fault } from './faults';
import { upgradeResult } from './fromV1';
import { JsonReader } from './jsonReader';
import { inBlocks } from './packing';
import type { PackedRecording } from './replay';
import { slotOfV1, type PackedSave } from './save';
import { completeSettings } from './settings';
import * as v1 from './v1/stored';

export const PROFILE_FORMAT: FileFormat = {
  kind: 'profile',
  version: 2,
  maxBytes: 256 * 2 ** 20,
  maxUnpackedBytes: 1024 * 2 ** 20,
};
const MOST = {
  runs: 1_000_000,
  saves: 64,
  days: 100_000,
  base64: 2 ** 24,
  saveEntries: 100_000,
  text: 2 ** 22,
};
/** Unpacking the envelope is about this much of the work of reading. */
const UNSEALING = 0.2;

/** The last millisecond of the year 9999. */
const timestamp = count.max(253_402_300_799_999);
const base64 = z.string().max(MOST.base64);
const toBytes = (text: string): Uint8Array => Buffer.from(text, 'base64');
const toBase64 = (data: Uint8Array): string => Buffer.from(data).toString('base64');

/** A stored result that could not be read, kept as it stood. */
const unreadSchema = z.object({
  version: count,
  text: z.string().max(MOST.text),
  rounds: count,
  damage: count,
  kind: idOf<string>(),
});
export type Unread = z.infer<typeof unreadSchema>;

const runSchema = z.object({
  timestamp,
  board: idOf<Board>().nullable(),
  fixedSeed: z.boolean(),
  name: z.string().max(MAX_NAME_LENGTH),
  replay: z.object({ version: count, data: base64 }).nullable(),
});
const readRunSchema = runSchema.extend({ result: runResultSchema });
const unreadRunSchema = runSchema.extend({ unread: unreadSchema });

export type ProfileRun = Omit<z.infer<typeof runSchema>, 'replay'> & { replay: PackedRecording | null } & (
    { result: RunResult } | { unread: Unread }
  );

const mendingSchema = z.object({
  timestamp: timestamp.catch(0),
  board: runSchema.shape.board.catch(null),
  name: runSchema.shape.name.catch(''),
});

/** A value that damage has put out of bounds would have the whole file refused. */
export const withinBounds = (run: ProfileRun): ProfileRun => ({ ...run, ...mendingSchema.parse(run) });

const saveSchema = z.object({
  slot: z.string().max(128),
  key: z.string().max(128),
  version: count,
  data: base64,
  entries: z.array(base64).max(MOST.saveEntries),
});

const headSchema = z.object({
  exportedAt: timestamp,
  settings: z.unknown().transform(completeSettings),
  progress: progressSchema,
  dailyAttempts: z
    .array(z.union([z.iso.date(), z.templateLiteral(['descent ', z.iso.date()])]))
    .max(MOST.days),
  runs: z.tuple([]),
});

export interface ProfileHead {
  exportedAt: number;
  settings: Settings;
  progress: Progress;
  dailyAttempts: string[];
}

function* bodyOf(
  head: ProfileHead,
  saves: readonly PackedSave[],
  runs: Iterable<ProfileRun>,
): Generator<string> {
  const written = saves.map((save) => ({
    ...save,
    data: toBase64(save.data),
    entries: save.entries.map(toBase64),
  }));
  let size = 0;
  let separator = '';
  yield `${JSON.stringify({ ...head, saves: written }).slice(0, -1)},"runs":[`;
  for (const { replay, ...run } of runs) {
    const text =
      separator + JSON.stringify({ ...run, replay: replay && { ...replay, data: toBase64(replay.data) } });
    size += text.length;
    if (size > 0.95 * PROFILE_FORMAT.maxUnpackedBytes) throw tooLargeToExport(PROFILE_FORMAT);
    separator = ',';
    yield text;
  }
  yield ']}';
}

/** The file's text, in pieces. */
export async function writeProfile(
  head: ProfileHead,
  saves: readonly PackedSave[],
  runs: Iterable<ProfileRun>,
): Promise<Iterable<string>> {
  const packed: Buffer[] = [];
  await pipeline(inBlocks(bodyOf(head, saves, runs)), createGzip(), async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) packed.push(chunk);
  });
  return seal(PROFILE_FORMAT, {}, Buffer.concat(packed));
}

function readRun(version: number, data: unknown, at: PropertyKey[]): ProfileRun {
  const unpacked = <Run extends { replay: { version: number; data: string } | null }>({
    replay,
    ...run
  }: Run) => ({
    ...run,
    replay: replay && { ...replay, data: toBytes(replay.data) },
  });
  if (version > 1)
    return 'unread' in fieldsOf(data)
      ? unpacked(check(unreadRunSchema, data, at))
      : unpacked(check(readRunSchema, data, at));
  const run = unpacked(check(v1.exportedRunSchema, data, at));
  return { ...run, name: '', result: upgradeResult(run.result) };
}

const unpackedSave = <Save extends { data: string; entries: string[] }>(save: Save) => ({
  ...save,
  data: toBytes(save.data),
  entries: save.entries.map(toBytes),
});

export interface ProfileSink {
  run: (run: ProfileRun) => void;
  save: (save: PackedSave) => void;
  progress: (share: number) => void;
}

/** Version 1 kept one save at the most, and named no slot. */
function readSaveOfV1(data: unknown, sink: ProfileSink): void {
  const stored = check(v1.exportedSaveSchema.nullable(), data, ['data', 'save']);
  if (!stored) return;
  const save = unpackedSave(stored);
  sink.save({ ...save, slot: slotOfV1(save) });
}

/** A gzip stream ends with the size of what it holds. */
const declaredSize = (packed: Buffer): number => packed.readUInt32LE(packed.length - 4);

/** Stops at the first fault, so what it has handed over is good only once it returns. */
export async function readProfile(bytes: Uint8Array, sink: ProfileSink): Promise<ProfileHead> {
  const {
    head: { version },
    packed,
  } = unseal(PROFILE_FORMAT, bytes, (share) => sink.progress(share * UNSEALING));
  const reader = new JsonReader({
    runs(run, index) {
      if (index >= MOST.runs) throw new Fault('overLimit', ['data', 'runs']);
      sink.run(readRun(version, run, ['data', 'runs', index]));
    },
    saves(save, index) {
      if (index >= MOST.saves) throw new Fault('overLimit', ['data', 'saves']);
      sink.save(unpackedSave(check(saveSchema, save, ['data', 'saves', index])));
    },
  });
  try {
    const unpacking = createGunzip({ chunkSize: 2 ** 18 }).end(packed);
    let size = 0;
    for await (const chunk of unpacking as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > PROFILE_FORMAT.maxUnpackedBytes) throw unpacksTooLarge(PROFILE_FORMAT);
      reader.write(chunk);
      sink.progress(UNSEALING + (1 - UNSEALING) * Math.min(1, size / Math.max(1, declaredSize(packed))));
    }
    const body = reader.end();
    const { runs, ...head } = check(headSchema, body, ['data']);
    if (version > 1) check(z.tuple([]), fieldsOf(body).saves, ['data', 'saves']);
    else readSaveOfV1(fieldsOf(body).save, sink);
    return head;
  } catch (error) {
    throw explain(PROFILE_FORMAT, error);
  }
}
