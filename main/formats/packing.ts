import { gunzipSync, gzipSync } from 'node:zlib';
import { JsonReader } from './jsonReader';

/** Gzipped JSON. The checksum in it catches a changed byte, which SQLite's own checks do not. */
export const pack = (value: unknown, level = 6): Buffer => gzipSync(JSON.stringify(value), { level });

const MOST_BYTES = 4 * 2 ** 20;
/** JSON this short cannot be costly to parse, whatever it holds. */
const HARMLESS_BYTES = 2 ** 17;

/** For a save's snapshot or one entry of its recording. Throws when `data` is damaged or over a limit. */
export function unpack(data: Uint8Array): unknown {
  const text = gunzipSync(data, { maxOutputLength: MOST_BYTES });
  return text.length < HARMLESS_BYTES ? JSON.parse(text.toString()) : new JsonReader({}).write(text).end();
}

/** Undefined when `text` is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Joins small pieces of text, since each write to a file or a stream has its cost. */
export function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < 2 ** 18) continue;
    yield block;
    block = '';
  }
  yield block;
}
