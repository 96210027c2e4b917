import { runResultSchema, type RunResult } from '@shared/run';
import { check } from './faults';
import { upgradeResult } from './fromV1';
import { resultSchema } from './v1/run';

/** Throws a `Fault`. */
export const readResult = (version: number, data: unknown, at: readonly PropertyKey[] = []): RunResult =>
  version > 1 ? check(runResultSchema, data, at) : upgradeResult(check(resultSchema, data, at));
