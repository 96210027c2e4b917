// A save, and the parts of a profile, in version 1. Settings and progress are read field by field in every version.
import { z } from 'zod';
import { challenge, count } from './ids';
import { actionSchema } from './recording';
import { resultSchema } from './run';
import { stateSchema } from './state';

const board = z.enum(['standard', 'daily', ...challenge.options]).nullable();
const base64 = z.string().max(2 ** 24);

export const snapshotSchema = z.object({
  board,
  fixedSeed: z.boolean(),
  state: stateSchema,
  tape: z.unknown(),
});
export const tapeSchema = z.object({ rules: count.nullable(), length: count, action: actionSchema });

export const exportedRunSchema = z.object({
  timestamp: count.max(253_402_300_799_999),
  board,
  fixedSeed: z.boolean(),
  result: resultSchema,
  replay: z.object({ version: count, data: base64 }).nullable(),
});

export const exportedSaveSchema = z.object({
  key: z.string().max(128),
  version: count,
  data: base64,
  entries: z.array(base64).max(100_000),
});
