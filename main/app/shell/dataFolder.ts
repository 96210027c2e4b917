import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app } from 'electron';

/** By trying: on Windows, `access` ignores the lists that really decide it. */
function isWritable(folder: string): boolean {
  const probe = join(folder, `.probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, '');
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'scorched-'));
  app.on('quit', () => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  return folder;
}

/** The folder that holds the player's data, or null when another instance is already using it. */
export function claimDataFolder(chosen: string | null): string | null {
  const folder = chosen === null ? app.getPath('userData') : resolve(chosen);
  // Chromium would take a lock file that it cannot write for a sign of another instance.
  app.setPath('userData', isWritable(folder) ? folder : scratchFolder());
  return app.requestSingleInstanceLock() ? folder : null;
}
