// The outside of every file that the game exports: JSON text, which survives editors and mail
// programs, around a packed body, whose checksum shows any real damage.
import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '@main/refusal';
import { z } from 'zod';
import { pack, parseJson, unpack } from './packing';

export interface FileFormat {
  kind: 'replay' | 'profile';
  version: number;
  maxBytes: number;
  maxUnpackedBytes: number;
}

const MARK = /"scorched-earth-(replay|profile)"/;
const LINES = /.{1,100}/g;

const versionSchema = z.looseObject({ format: z.string(), version: z.int().min(1) });
const bodySchema = z.array(z.string());

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

const damaged = ({ kind }: FileFormat): Refusal =>
  new Refusal(`That ${kind} file is damaged or has been cut short.`);

const tooLarge = ({ kind, maxBytes }: FileFormat): Refusal =>
  new Refusal(`That file is too large: a ${kind} is at most ${megabytes(maxBytes)}.`);

const unpacksTooLarge = ({ kind, maxUnpackedBytes }: FileFormat): Refusal =>
  new Refusal(`That file is too large: unpacked, a ${kind} is at most ${megabytes(maxUnpackedBytes)}.`);

/** The last four bytes of a gzip stream state how much it holds. */
const statedSize = (packed: Buffer): number => packed.readUInt32LE(packed.length - 4);

/** The text is pure ASCII, so that no choice of encoding can harm it. It is never one that `unseal` would refuse. */
export function seal(format: FileFormat, readable: object, body: unknown): string {
  const packed = pack(body);
  const data = packed.toString('base64').match(LINES);
  const file = { format: `scorched-earth-${format.kind}`, version: format.version, ...readable, data };
  const text = JSON.stringify(file, null, 1).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  if (text.length >= format.maxBytes || statedSize(packed) > format.maxUnpackedBytes) {
    throw new Refusal(`This ${format.kind} is too large to export.`);
  }
  return `${text}\n`;
}

/** Windows tools save as UTF-16, with a byte-order mark or without. The decoder drops any mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

function unpackBody(format: FileFormat, data: unknown): unknown {
  const packed = Buffer.from(bodySchema.safeParse(data).data?.join('') ?? '', 'base64');
  try {
    return unpack(packed, format.maxUnpackedBytes);
  } catch (error) {
    const overflowed =
      error instanceof RangeError && 'code' in error && error.code === 'ERR_BUFFER_TOO_LARGE';
    throw overflowed ? unpacksTooLarge(format) : damaged(format);
  }
}

function validate<Contents>({ kind }: FileFormat, schema: z.ZodType<Contents>, file: unknown): Contents {
  const parsed = schema.safeParse(file);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.').slice(0, 80) ?? 'data';
  throw new Refusal(`That ${kind} file is damaged: "${field}" is missing or wrong.`);
}

/** `schema` is of the file's fields, with `data` unpacked. */
export function unseal<Contents>(
  format: FileFormat,
  schema: z.ZodType<Contents>,
  bytes: Uint8Array,
): Contents {
  if (bytes.length > format.maxBytes) throw tooLarge(format);
  const text = decodeText(bytes);
  const kind = MARK.exec(text)?.[1];
  if (!kind)
    throw new Refusal(`That file is ${text.trim() ? 'not a Scorched Earth ' + format.kind : 'empty'}.`);
  if (kind !== format.kind) throw new Refusal(`That file is a ${kind}, not a ${format.kind}.`);

  // Mail programs add greetings and signatures, and indent with no-break spaces.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/^[ \u00a0]+/gm, '');
  const file = versionSchema.safeParse(parseJson(json)).data;
  if (!file) throw damaged(format);
  if (file.version > format.version) {
    throw new Refusal(`That ${kind} is from a newer version of the game. Update the game to open it.`);
  }
  return validate(format, schema, { ...file, data: unpackBody(format, file.data) });
}

/** Reads nothing of a file that is over the limit. */
export function readLimited(format: FileFormat, path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Refusal(`${path} is not a file.`);
    if (stats.size > format.maxBytes) throw tooLarge(format);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${path} does not exist or cannot be read.`);
  }
}
