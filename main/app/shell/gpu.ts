import type { Snapshot } from '@shared/ipc';
import { app } from 'electron';

const PATIENCE_MS = 2000;

/** Call before `ready`. The feature status means nothing until the GPU process has reported. */
export function detectRenderer(): Promise<Snapshot['autoRenderer']> {
  return new Promise((resolve) => {
    const timeout = setTimeout(resolve, PATIENCE_MS, 'canvas');
    app.once('gpu-info-update', () => {
      clearTimeout(timeout);
      resolve(app.getGPUFeatureStatus().webgl.startsWith('enabled') ? 'webgl' : 'canvas');
    });
  });
}
