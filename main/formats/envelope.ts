// The outside of every file that the game exports: JSON text, which survives editors and mail
// programs, around a packed body, whose checksum shows any real damage.
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '@main/refusal';
import { message } from '@shared/messages';
import { z } from 'zod';
import { check, Fault } from './faults';
import { JsonReader } from './jsonReader';

export interface FileFormat {
  kind: 'replay' | 'profile';
  version: number;
  maxBytes: number;
  maxUnpackedBytes: number;
}

const MARK = /"scorched-earth-(replay|profile)"/;
/** A mail's greeting may have braces of its own. */
const OPENING = /\{\s*"(format|version|result|data)"/;
/** Mail programs indent with no-break spaces. */
const INDENT = /^[ \u00a0]+/gm;
/** 100 characters of base64. */
const LINE_BYTES = 75;
const SLICE = 2 ** 20;

const headSchema = z.looseObject({ version: z.int().min(1) });
const lineSchema = z.string();

const megabytes = (bytes: number): number => bytes / 2 ** 20;

const tooLarge = ({ kind, maxBytes }: FileFormat): Refusal =>
  new Refusal(message('files.tooLarge', { kind, megabytes: megabytes(maxBytes) }));

export const unpacksTooLarge = ({ kind, maxUnpackedBytes }: FileFormat): Refusal =>
  new Refusal(message('files.unpacksTooLarge', { kind, megabytes: megabytes(maxUnpackedBytes) }));

export const tooLargeToExport = ({ kind }: FileFormat): Refusal =>
  new Refusal(message('files.tooLargeToExport', { kind }));

/** What to tell the player of an error met while reading a file. Any other error comes back as it is. */
export function explain(format: FileFormat, error: unknown): unknown {
  const { kind } = format;
  if (error instanceof Fault) {
    const field = error.path.map(String).join('.').slice(0, 80) || 'data';
    return new Refusal(
      message(error.kind === 'overLimit' ? 'files.overLimit' : 'files.badField', { kind, field }),
    );
  }
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (code === 'ERR_BUFFER_TOO_LARGE') return unpacksTooLarge(format);
  return error instanceof SyntaxError || code.startsWith('Z_')
    ? new Refusal(message('files.damaged', { kind }))
    : error;
}

/** The file's text, in pieces. It is pure ASCII, so that no choice of encoding can harm it. */
export function* seal(format: FileFormat, readable: object, packed: Uint8Array): Generator<string> {
  const head = JSON.stringify(
    { format: `scorched-earth-${format.kind}`, version: format.version, ...readable },
    null,
    1,
  ).replace(/[\u007f-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const lines = Math.ceil(packed.length / LINE_BYTES);
  if (head.length + lines * 106 + 32 > format.maxBytes) throw tooLargeToExport(format);
  const body = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  yield `${head.slice(0, -2)},\n "data": [`;
  for (let line = 0; line < lines; line++)
    yield `${line > 0 ? ',' : ''}\n  "${body.toString('base64', line * LINE_BYTES, (line + 1) * LINE_BYTES)}"`;
  yield '\n ]\n}\n';
}

export interface Unsealed {
  /** The readable fields. */
  head: z.infer<typeof headSchema>;
  packed: Buffer;
}

export function unseal(
  format: FileFormat,
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Unsealed {
  const { kind } = format;
  if (bytes.length > format.maxBytes) throw tooLarge(format);
  const text = legacyHookDecode(bytes);
  const found = MARK.exec(text)?.[1];
  if (!found) throw new Refusal(text.trim() ? message('files.notOurs', { kind }) : message('files.empty'));
  if (found !== kind) throw new Refusal(message('files.otherKind', { kind }));

  const packed = Buffer.allocUnsafe(text.length);
  let length = 0;
  const reader = new JsonReader({
    data(line, index) {
      length += packed.write(check(lineSchema, line, ['data', index]), length, 'base64');
    },
  });
  try {
    for (let at = Math.max(0, text.search(OPENING)); at < text.length && !reader.document; at += SLICE) {
      reader.write(Buffer.from(text.slice(at, at + SLICE).replace(INDENT, ' ')));
      onProgress?.(at / text.length);
    }
    const head = check(headSchema, reader.end());
    if (head.version > format.version) throw new Refusal(message('files.newer', { kind }));
    return { head, packed: packed.subarray(0, length) };
  } catch (error) {
    throw explain(format, error);
  }
}

/** Reads nothing of a file that is over the limit. */
export function readLimited(format: FileFormat, path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Refusal(message('files.notAFile', { path }));
    if (stats.size > format.maxBytes) throw tooLarge(format);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(message('files.unreadable', { path }));
  }
}
