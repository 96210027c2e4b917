import { resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ensureDisplay } from '../../scripts/lib/display';
import { appEnvironment, namedBinary } from '../../scripts/lib/electron';

export const PROJECT_ROOT = resolve(__dirname, '../..');
/** Only a hang should time out. */
export const PATIENCE_MS = 120_000;

export interface Size {
  width: number;
  height: number;
}

export function electronBinary(): string {
  const path = namedBinary();
  if (!path) throw new Error('No Electron is named. Run this through `npm test`, or set ELECTRON_EXEC_PATH.');
  return path;
}

/** Starts Electron and waits for its first window. */
export async function startElectron(
  args: string[],
  env: Record<string, string> = {},
): Promise<{ app: ElectronApplication; page: Page }> {
  await ensureDisplay();
  const app = await _electron.launch({
    executablePath: electronBinary(),
    args,
    // The tests read English, and the game follows the system.
    env: { ...appEnvironment(), LANGUAGE: 'en_US', ...env },
    timeout: PATIENCE_MS,
  });
  return { app, page: await app.firstWindow({ timeout: PATIENCE_MS }) };
}

/** Resizes the real window, so that the page is `size` in CSS pixels. */
export async function resizeWindow(app: ElectronApplication, page: Page, size: Size): Promise<void> {
  await app.evaluate(({ BrowserWindow }, { width, height }) => {
    BrowserWindow.getAllWindows()[0]?.setContentSize(width, height);
  }, size);
  // At a fractional scale the window is rounded to whole device pixels.
  await page.waitForFunction(
    ({ width, height }) => Math.abs(innerWidth - width) <= 1 && Math.abs(innerHeight - height) <= 1,
    size,
  );
}
