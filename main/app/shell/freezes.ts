import { app, type WebContents } from 'electron';
import { report } from './log';

const ASK_EVERY_MS = 4000;
/** Counted, not timed, so that a sleeping computer or a long import is not taken for a freeze. */
const MOST_UNANSWERED = 4;

/** Tells an endless loop from a deadlock. */
function processorSecondsOf(contents: WebContents): string {
  const renderer = app.getAppMetrics().find(({ pid }) => pid === contents.getOSProcessId());
  return renderer?.cpu.cumulativeCPUUsage?.toFixed(1) ?? '?';
}

/**
 * Turns a frozen page into a crashed one, which reloads. Electron's own `unresponsive` event waits for
 * a key or the mouse, so it would never come for a player on a gamepad.
 */
export function endFrozenPages(contents: WebContents): void {
  let unanswered = 0;
  const reset = (): void => {
    unanswered = 0;
  };

  const asking = setInterval(() => {
    // A page that is held at a breakpoint is silent too.
    if (contents.isLoading() || contents.isCrashed() || contents.isDevToolsOpened()) reset();
    else if (unanswered++ < MOST_UNANSWERED) contents.executeJavaScript('null').then(reset, reset);
    else {
      reset();
      report(`The page has stopped answering, after ${processorSecondsOf(contents)} s of processor time.`);
      contents.forcefullyCrashRenderer();
    }
  }, ASK_EVERY_MS);
  contents.once('destroyed', () => {
    clearInterval(asking);
  });
}
