import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { temporaryFolder } from '../../support';
import { PROJECT_ROOT, startElectron } from '../../support/electron';

async function bundleStudio() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(PROJECT_ROOT, 'shared') } },
    build: {
      write: false,
      lib: {
        entry: join(PROJECT_ROOT, 'renderer/audio/testing/studio.ts'),
        formats: ['iife'],
        name: 'studio',
      },
    },
  });
  return output[0].code;
}

/** Starts Electron with the sound engine in it, and nothing else of the game. */
export async function openStudio() {
  const content = await bundleStudio();
  const { app, page } = await startElectron([
    join(PROJECT_ROOT, 'e2e/bench/empty-window/main.js'),
    `--user-data-dir=${temporaryFolder()}`,
  ]);
  await page.waitForLoadState();
  await page.addScriptTag({ content });

  return {
    record: async (seconds, script, options = {}) => {
      const take = { seconds, script, volumes: DEFAULT_SETTINGS, ...options };
      return JSON.parse(await page.evaluate((text) => window.record(text), JSON.stringify(take)));
    },
    /** Of every thread of the window's process so far. */
    processorSeconds: () =>
      app.evaluate(
        ({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab').cpu.cumulativeCPUUsage,
      ),
    close: () => app.close(),
  };
}
