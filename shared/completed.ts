import type { z } from 'zod';

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? { ...value } : {};

/** A field that is missing or wrong takes its default alone, so adding one needs no new format. */
export function completed<Value extends object>(
  schema: z.ZodObject<Record<keyof Value & string, z.ZodType>>,
  defaults: Value,
  stored: unknown,
): Value {
  const given = fieldsOf(stored);
  const valid = Object.entries<z.ZodType>(schema.shape).filter(
    ([name, field]) => field.safeParse(given[name]).success,
  );
  return { ...defaults, ...Object.fromEntries(valid.map(([name]) => [name, given[name]])) };
}

/** A key that is present but undefined passes a partial schema, and must not blank its field. */
export function withChanges<Value extends object>(value: Value, changes: Partial<Value>): Value {
  const given = Object.entries<unknown>(changes).filter(([, field]) => field !== undefined);
  return { ...value, ...Object.fromEntries(given) };
}
