import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRoot, ScriptError, succeeds } from './script';

const SETUID = 0o4000;

/**
 * Chromium refuses to start as root with its sandbox on. For anyone else it needs user namespaces,
 * which Ubuntu 24.04 withholds, or a setuid helper; without either it aborts.
 */
export function sandboxFlags(electronPath: string, args: readonly string[]): string[] {
  if (process.platform !== 'linux' || args.includes('--no-sandbox')) return [];
  if (isRoot) return ['--no-sandbox'];

  const helper = join(dirname(electronPath), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  const helperWorks = stats?.uid === 0 && (stats.mode & SETUID) !== 0;
  if (!stats || helperWorks || succeeds('unshare', ['--user', '--map-root-user', 'true'])) return [];

  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`;
  throw new ScriptError(
    "This system withholds user namespaces, so Chromium's sandbox needs its helper. Run this, then try again:\n\n" +
      `  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}\n`,
  );
}
