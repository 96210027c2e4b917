import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

const alias = { '@shared': resolve('shared'), '@main': resolve('main'), '@renderer': resolve('renderer') };

// Each bundle lists the libraries in it, for the package's third-party notices.
const license = { fileName: '.vite/licences.json' };

// The targets are those of the fallback Electron 33, so that one build runs on it and on 45.
const nodeBundle = (input: Record<string, string>) => ({
  resolve: { alias },
  build: {
    target: 'node20',
    minify: true,
    license,
    rolldownOptions: { input, output: { format: 'cjs' as const } },
  },
});

/** Translations stay files of their own, so that only the one in use is ever read. */
const catalogues: Plugin = {
  name: 'catalogues',
  generateBundle() {
    for (const file of readdirSync('shared/messages')) {
      if (!file.endsWith('.json') || file === 'en.json') continue;
      const fileName = `messages/${file}`;
      const source = JSON.stringify(JSON.parse(readFileSync(resolve('shared', fileName), 'utf8')));
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

export default defineConfig({
  main: {
    ...nodeBundle({
      index: resolve('main/index.ts'),
      worker: resolve('main/jobs/worker.ts'),
      verify: resolve('main/verify.ts'),
      command: resolve('scripts/command/index.ts'),
    }),
    plugins: [catalogues],
  },
  preload: nodeBundle({ index: resolve('main/preload.ts') }),
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [react()],
    build: {
      target: 'chrome130',
      minify: true,
      license,
      // It is read from disk, where one large file costs nothing.
      chunkSizeWarningLimit: 2000,
      // The content security policy forbids data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
});
