import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/**
 * Call before `ready`. Little that the game makes outlives a frame, so V8's roomy heaps would hold only garbage.
 * Small ones need no sweeping when idle either, which would keep a paused game busy.
 */
export function keepHeapsSmall(): void {
  // For the page.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size --no-memory-reducer');
  // For this process, which has started already.
  setFlagsFromString('--semi-space-growth-factor=1 --memory-reducer-gc-count=0');
}
