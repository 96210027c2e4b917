// npm test [-- --fallback-electron]               both suites
// npm test -- unit|e2e|installed [runner's args]  one suite
import { lacksDisplay } from './lib/display';
import { FALLBACK_FLAG, findTestElectron, runOnElectronNode, type Electron } from './lib/electron';
import { buildApp, script, ScriptError, tell } from './lib/script';
import { needPrograms } from './lib/system-packages';

function playwright(electron: Electron, project: string, args: string[]): void {
  // Here, so that two workers never install at once.
  if (lacksDisplay()) needPrograms('Xvfb');
  runOnElectronNode(electron, [
    // The specs load as CommonJS, and use-intl is an ES module. Electron 33's Node must be told to allow that.
    '--experimental-require-module',
    '--disable-warning=ExperimentalWarning',
    'node_modules/@playwright/test/cli.js',
    'test',
    `--project=${project}`,
    ...args,
  ]);
}

const SUITES: Record<string, (electron: Electron, args: string[]) => void> = {
  unit: (electron, args) => runOnElectronNode(electron, ['node_modules/vitest/vitest.mjs', 'run', ...args]),
  e2e: (electron, args) => {
    buildApp();
    playwright(electron, 'game', args);
  },
  installed: (electron, args) => playwright(electron, 'installed', args),
};

script(async () => {
  const given = process.argv.slice(2);
  const [chosen, ...args] = given.filter((arg) => arg !== FALLBACK_FLAG);
  const names = chosen ? [chosen] : ['unit', 'e2e'];
  const suites = names.map((name) => {
    const suite = SUITES[name];
    if (!suite)
      throw new ScriptError(`"${name}" is not a suite. Choose from: ${Object.keys(SUITES).join(', ')}.`);
    return suite;
  });

  const electron = await findTestElectron(given.includes(FALLBACK_FLAG));
  for (const suite of suites) suite(electron, args);
  tell(`Passed on Electron ${electron.version}: ${names.join(', ')}.`);
});
