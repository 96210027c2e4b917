// `npm run sim`. Bundled in memory first, the rules run twice as fast as they do module by module.
// Keep `import()` out of the bundle: esbuild then wraps all that it reaches, and the rules lose a tenth of their speed.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const entry = fileURLToPath(new URL('../main/bots/cli.ts', import.meta.url));
const { outputFiles } = await build({ entryPoints: [entry], bundle: true, platform: 'node', write: false });
compileFunction(outputFiles[0].text, ['require'], { filename: 'sim.bundle.js' })(createRequire(entry));
