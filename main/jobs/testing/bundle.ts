import { mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

/** The worker as one file, in a new folder, for a real thread to run. */
export function bundleWorker() {
  const folder = mkdtempSync(join(tmpdir(), 'scorched-worker-'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const outfile = join(folder, 'worker.cjs');
  buildSync({
    entryPoints: ['main/jobs/worker.ts'],
    bundle: true,
    platform: 'node',
    external: ['better-sqlite3'],
    outfile,
  });
  return outfile;
}
