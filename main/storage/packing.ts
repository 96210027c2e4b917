import { gunzipSync, gzipSync } from 'node:zlib';

/** Gzipped JSON. The checksum in it catches a changed byte, which SQLite's own checks do not. */
export const pack = (value: unknown, level = 6): Buffer => gzipSync(JSON.stringify(value), { level });

/** Throws when `data` is damaged, or holds more than `limit` bytes. */
export const unpack = (data: Uint8Array, limit?: number): unknown =>
  JSON.parse(gunzipSync(data, { maxOutputLength: limit }).toString());

/** Undefined when `text` is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
