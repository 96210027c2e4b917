import { Worker } from 'node:worker_threads';
import type { Ending, Job } from './job';

/** A job that outgrows this fails, and the game goes on. */
const MOST_HEAP_MB = 768;

/** `script` is the bundle of worker.ts. It answers only once the thread has let go of every file. */
export const onThread = (script: string, job: Job, heapMb = MOST_HEAP_MB): Promise<Ending> =>
  new Promise((resolve) => {
    let ending: Ending = { failed: new Error('The job ended without a word.') };
    new Worker(script, { workerData: job, resourceLimits: { maxOldGenerationSizeMb: heapMb } })
      .on('message', (sent: Ending) => (ending = sent))
      .on('error', (failed) => (ending = { failed }))
      .on('exit', () => resolve(ending));
  });
