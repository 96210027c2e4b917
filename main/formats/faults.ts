// Holding outside data to a schema, at a cost that its faults do not raise.
import type { z } from 'zod';

/** The first thing wrong with some data. The reader of a file turns it into a refusal. */
export class Fault extends Error {
  constructor(
    readonly kind: 'wrong' | 'overLimit',
    readonly path: readonly PropertyKey[],
  ) {
    super(`${path.map(String).join('.')} is ${kind}`);
  }
}

/** Without this, a list of a million wrong things is a million issues. */
const STOP_AT_FIRST: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export function check<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
  at: readonly PropertyKey[] = [],
): Value {
  const parsed = schema.safeParse(data, STOP_AT_FIRST);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Fault(issue?.code === 'too_big' ? 'overLimit' : 'wrong', [...at, ...(issue?.path ?? [])]);
}
