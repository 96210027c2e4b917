// A replay as a file, and as a row of the database.
import { Refusal } from '@main/refusal';
import { readLimited, seal, unseal, type FileFormat } from '@main/storage/envelope';
import { pack, unpack } from '@main/storage/packing';
import type { PackedRecording } from '@main/storage/replays';
import { MAX_REPLAY_BYTES } from '@shared/records';
import { runResultSchema } from '@shared/run';
import { z } from 'zod';
import { recordingSchema, type Recording, type Replay } from './recording';
import { verifyReplay } from './verify';

export const REPLAY_FORMAT: FileFormat = {
  kind: 'replay',
  version: 1,
  maxBytes: MAX_REPLAY_BYTES,
  maxUnpackedBytes: 64 * 2 ** 20,
};

const fileSchema = z.object({
  // Training is never recorded.
  result: runResultSchema.refine(({ setup }) => setup.mode !== 'training'),
  data: recordingSchema,
});

/** The claim is left readable; the recording that must bear it out is packed. */
export const encodeReplay = ({ result, recording: { rules, entries } }: Replay): string =>
  seal(REPLAY_FORMAT, { result }, { rules, entries });

export function decodeReplay(bytes: Uint8Array): Replay {
  const { result, data } = unseal(REPLAY_FORMAT, fileSchema, bytes);
  return { result, recording: data };
}

export const packRecording = ({ rules, entries }: Recording): PackedRecording => ({
  version: REPLAY_FORMAT.version,
  data: pack({ rules, entries }),
});

export function unpackRecording({ version, data }: PackedRecording): Recording {
  if (version > REPLAY_FORMAT.version) throw new Refusal('This replay needs a newer version of the game.');
  try {
    return recordingSchema.parse(unpack(data, REPLAY_FORMAT.maxUnpackedBytes));
  } catch {
    throw new Refusal('This replay is damaged. The score of its run is safe.');
  }
}

export interface FileVerdict {
  verdict: 'confirmed' | 'refuted' | 'unverifiable' | 'unreadable';
  message: string;
}

export function verifyReplayFile(path: string): FileVerdict {
  try {
    const { verdict, message } = verifyReplay(decodeReplay(readLimited(REPLAY_FORMAT, path)));
    return { verdict, message };
  } catch (error) {
    if (error instanceof Refusal) return { verdict: 'unreadable', message: error.message };
    throw error;
  }
}
