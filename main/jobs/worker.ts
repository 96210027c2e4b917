// The entry point of a thread that does one job.
import { parentPort, workerData } from 'node:worker_threads';
import { doJob, type Job } from './job';

void doJob(workerData as Job).then((ending) => parentPort?.postMessage(ending));
