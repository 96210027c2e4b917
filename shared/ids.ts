// The two plainest parts of any stored schema.
import { z } from 'zod';

export const count = z.int().min(0);

/**
 * Stored ids are plain strings, so that new content needs no new format. The type names those that this build knows.
 * Whatever looks one up must allow for others.
 */
export const idOf = <Id extends string>() =>
  z.string().regex(/^[a-z][a-z0-9+-]{0,63}$/) as unknown as z.ZodType<Id, Id>;
