// `npm run sim`. Bundled in memory first, the rules run twice as fast as they do module by module.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';

const entry = fileURLToPath(new URL('../main/bots/cli.ts', import.meta.url));
const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, platform: 'node', write: false });
compileFunction(outputFiles[0].text, ['require'], { filename: 'sim.bundle.js' })(createRequire(entry));
