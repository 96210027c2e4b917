import { t } from '@shared/messages';
import { app, dialog, type BrowserWindow } from 'electron';
import { report } from './log';

const MOST_CRASHES = 5;
const WITHIN_MS = 30_000;

/** The game lives in this process, so a new page carries on where the old one died. */
export function reloadAfterCrashes(window: BrowserWindow, onCrash: () => void): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    report(`The renderer process has gone: ${reason}, exit code ${exitCode}`);
    onCrash();
    crashes = [...crashes.filter((time) => performance.now() - time < WITHIN_MS), performance.now()];
    if (crashes.length < MOST_CRASHES) {
      // Reloading from inside this event can take the main process down too.
      setImmediate(() => {
        if (!window.isDestroyed()) window.webContents.reload();
      });
    } else {
      dialog.showErrorBox(t('shell.crashing.title'), t('shell.crashing.text'));
      app.quit();
    }
  });
}
