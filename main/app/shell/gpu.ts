import type { Snapshot } from '@shared/ipc';
import { app } from 'electron';

type Renderer = Snapshot['autoRenderer'];

const PATIENCE_MS = 2000;

export interface Gpu {
  /** What suits this computer, as far as is known. The menu does not wait long for a slow GPU. */
  renderer: () => Promise<Renderer>;
  /** For a GPU that reports after that, or gives up later. */
  onChange: (listener: (renderer: Renderer) => void) => void;
}

/** Call before `ready`. The feature status means nothing until the GPU process has reported. */
export function watchGpu(): Gpu {
  // Chromium would withhold WebGL for good after a lost context, which a mere sleep can cause.
  app.disableDomainBlockingFor3DAPIs();

  let renderer: Renderer = 'canvas';
  let tell: Parameters<Gpu['onChange']>[0] | undefined;
  const firstReport = new Promise<void>((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    app.on('gpu-info-update', () => {
      const before = renderer;
      renderer = app.getGPUFeatureStatus().webgl.startsWith('enabled') ? 'webgl' : 'canvas';
      resolve();
      if (renderer !== before) tell?.(renderer);
    });
  });
  return {
    renderer: () => firstReport.then(() => renderer),
    onChange: (listener) => (tell = listener),
  };
}
