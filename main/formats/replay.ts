// A replay as a file, and as a row of the database.
import { gunzipSync } from 'node:zlib';
import { Refusal } from '@main/refusal';
import { isPlayable } from '@main/sim';
import { message } from '@shared/messages';
import { MAX_REPLAY_BYTES } from '@shared/records';
import { isRecorded } from '@shared/content/modes';
import { count, type RunResult } from '@shared/run';
import { z } from 'zod';
import { explain, seal, unseal, type FileFormat } from './envelope';
import { check, Fault } from './faults';
import { JsonReader } from './jsonReader';
import { LONGEST_RUN_HOURS } from './keyframe';
import { pack } from './packing';
import { isStep, readEntry, type Entry, type Recording } from './recording';
import { readResult } from './result';
import { resultToV1 } from './toV1';

export const REPLAY_FORMAT: FileFormat = {
  kind: 'replay',
  version: 2,
  maxBytes: MAX_REPLAY_BYTES,
  maxUnpackedBytes: 64 * 2 ** 20,
};
const MOST_ENTRIES = 2_000_000;

export interface Replay {
  result: RunResult;
  recording: Recording;
}

export interface PackedRecording {
  version: number;
  data: Uint8Array;
}

export interface PackedReplay extends PackedRecording {
  result: RunResult;
}

const bodySchema = z.object({ rules: count.nullable(), entries: z.tuple([]) });

export const packRecording = ({ rules, entries }: Recording): PackedRecording => ({
  version: REPLAY_FORMAT.version,
  data: pack({ rules, entries }),
});

/** The claim is left readable; the recording that must bear it out stays packed, in the version that made it. */
export const sealReplay = ({ result, version, data }: PackedReplay): Generator<string> =>
  seal({ ...REPLAY_FORMAT, version }, { result: version > 1 ? result : resultToV1(result) }, data);

export function unsealReplay(bytes: Uint8Array): PackedReplay {
  const { head, packed } = unseal(REPLAY_FORMAT, bytes);
  try {
    const result = readResult(head.version, head.result, ['result']);
    if (!isRecorded(result.setup)) throw new Fault('wrong', ['result', 'setup', 'mode']);
    return { result, version: head.version, data: packed };
  } catch (error) {
    throw explain(REPLAY_FORMAT, error);
  }
}

export function unpackReplay(
  { result, version, data }: PackedReplay,
  onProgress?: (share: number) => void,
): Replay {
  const entries: Entry[] = [];
  // Rules that this build lacks may have commands that it lacks, and only the keyframes will be used.
  const hasRules = isPlayable(result.setup);
  const reader = new JsonReader({
    entries(entry, index) {
      if (index >= MOST_ENTRIES) throw new Fault('overLimit', ['data', 'entries']);
      if (hasRules || !isStep(entry)) entries.push(readEntry(version, entry, ['data', 'entries', index]));
    },
  });
  try {
    reader.write(gunzipSync(data, { maxOutputLength: REPLAY_FORMAT.maxUnpackedBytes }), onProgress);
    return { result, recording: { rules: check(bodySchema, reader.end(), ['data']).rules, entries } };
  } catch (error) {
    if (error instanceof Fault && error.kind === 'overLimit' && error.path.at(-1) === 'tick')
      throw new Refusal(message('files.tooLong', { hours: LONGEST_RUN_HOURS }));
    throw explain(REPLAY_FORMAT, error);
  }
}
