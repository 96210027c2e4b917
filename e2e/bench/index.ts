// npm run bench [-- --json] [--fallback-electron] [figure...]
import { readOptions } from './options';
import { findTestElectron, runScriptOnElectronNode } from '../../scripts/lib/electron';
import { buildApp, script } from '../../scripts/lib/script';

script(async () => {
  const electron = await findTestElectron(readOptions().fallback);
  buildApp();
  runScriptOnElectronNode(electron, 'e2e/bench/measure.ts', process.argv.slice(2));
});
