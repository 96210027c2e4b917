// One job, as the thread that does it sees it.
import { Refusal } from '@main/refusal';
import { isDamage } from '@main/storage/sqlite';
import type { Message } from '@shared/messages';
import { CANCELLED, SHARE } from './gauges';
import { TASKS, type OnProgress } from './tasks';

export type JobKind = keyof typeof TASKS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof TASKS)[Kind]>[0];
export type OutputOf<Kind extends JobKind> = Awaited<ReturnType<(typeof TASKS)[Kind]>>;

export interface Job {
  kind: JobKind;
  input: unknown;
  gauges: Float64Array;
}

export type Ending =
  { done: unknown } | { refused: Message } | { cancelled: true } | { damaged: unknown } | { failed: unknown };

type AnyTask = (input: unknown, onProgress: OnProgress) => unknown;

class Cancellation extends Error {}

export async function doJob({ kind, input, gauges }: Job): Promise<Ending> {
  const onProgress: OnProgress = (share) => {
    if (gauges[CANCELLED]) throw new Cancellation();
    gauges[SHARE] = share;
  };
  try {
    return { done: await (TASKS[kind] as AnyTask)(input, onProgress) };
  } catch (error) {
    if (error instanceof Cancellation) return { cancelled: true };
    if (isDamage(error)) return { damaged: error };
    return error instanceof Refusal ? { refused: error.reason } : { failed: error };
  }
}
