// npm run bench [-- --json] [--fallback-electron] [figure...]
import { readOptions } from './bench/options';
import { findTestElectron, runScriptOnElectronNode } from './lib/electron';
import { buildApp, script } from './lib/script';

script(async () => {
  const electron = await findTestElectron(readOptions().fallback);
  buildApp();
  runScriptOnElectronNode(electron, 'scripts/bench/measure.ts', process.argv.slice(2));
});
