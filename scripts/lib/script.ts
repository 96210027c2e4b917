// What every script needs: running other programs, and failing in plain words.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { basename } from 'node:path';

/** A failure that its message explains in full, so no stack is printed. */
export class ScriptError extends Error {}

export const isRoot = process.getuid?.() === 0;

/** Progress goes to standard error, which keeps standard output for results. */
export const tell = (message: string): void => console.error(message);

export function script(main: () => Promise<void> | void): void {
  Promise.resolve()
    .then(main)
    .catch((error: unknown) => {
      console.error(error instanceof ScriptError || isUsageError(error) ? `\n${error.message}` : error);
      // Setting exitCode is not enough: electron-builder's exit hook would end the process with 0.
      process.exit(1);
    });
}

const isUsageError = (error: unknown): error is Error =>
  error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');

/** Runs a program to its end, and returns its standard output if `stdio` pipes that. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, { stdio: 'inherit', ...options, encoding: 'utf8' });
  if (result.error) throw new ScriptError(`Could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) {
    const command = [program, ...args.slice(0, 1)].map((word) => basename(word)).join(' ');
    throw new ScriptError(
      `\`${command}\` failed (${result.signal ?? `exit code ${String(result.status)}`}).`,
    );
  }
  return result.output[1]?.trim() ?? '';
}

export const outputOf = (program: string, args: readonly string[], options: SpawnSyncOptions = {}): string =>
  run(program, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });

export const succeeds = (program: string, args: readonly string[]): boolean =>
  spawnSync(program, args, { stdio: 'ignore' }).status === 0;

export function buildApp(): void {
  tell('Building the game');
  const cli = 'node_modules/electron-vite/bin/electron-vite.js';
  run(process.execPath, [cli, 'build', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] });
}
