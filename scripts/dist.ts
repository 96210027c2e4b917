// npm run dist                          the release packages for this system, in dist/release
// npm run dist -- --fallback-electron   a deb and an unpacked build for testing, in dist/test-build
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Configuration } from 'electron-builder';
import manifest from '../package.json';
import { FALLBACK_FLAG, findTestElectron } from './lib/electron';
import { buildApp, script, ScriptError, tell } from './lib/script';
import { checkContents } from './package/contents';
import { makeTestDeb } from './package/deb';
import { OUTPUT, type BuildKind } from './package/kinds';
import { writeLicences } from './package/licences';

/** Packs with electron-builder.yml and these changes to it. Returns the configuration as merged. */
async function pack(kind: BuildKind, changes: Configuration): Promise<Configuration> {
  const output = OUTPUT[kind];
  rmSync(output, { recursive: true, force: true });
  let merged = changes;
  await build({
    dir: kind === 'test',
    publish: 'never',
    config: {
      ...changes,
      // It names the folder under /opt, and Chromium's setuid sandbox cannot start from a path with spaces.
      ...(process.platform === 'linux' && { productName: manifest.name }),
      directories: { output },
      afterPack: ({ packager, appOutDir }) => {
        merged = packager.config;
        checkContents(packager.getResourcesDir(appOutDir), kind);
      },
    },
  });
  return merged;
}

async function makeRelease(): Promise<void> {
  try {
    // electron-builder makes no deb without a home page, and the game has none. This reserved name leads nowhere.
    const homepage = 'https://example.invalid/';
    const needsOne = process.platform === 'linux' && !('homepage' in manifest);
    await pack('release', needsOne ? { extraMetadata: { homepage } } : {});
  } catch (error) {
    if (error instanceof ScriptError || !(error instanceof Error)) throw error;
    throw new ScriptError(
      `Packaging failed: ${error.message}\n\n` +
        `Where Electron or the packaging tools cannot be downloaded, make a test build:\n\n  npm run dist -- ${FALLBACK_FLAG}\n`,
    );
  }
  tell(`The release packages are in ${OUTPUT.release}.`);
}

async function makeTestBuild(): Promise<void> {
  const electron = await findTestElectron(true);
  const version = `${manifest.version}-test`;
  const sqlite = 'node_modules/better-sqlite3';
  const compiled = `${sqlite}/build/Release`;
  const changes: Configuration = {
    electronDist: dirname(electron.path),
    electronVersion: electron.version,
    extraMetadata: { version },
    // The binary compiled for the fallback takes the place of the stock one.
    files: [`!${sqlite}/prebuilds`, { from: compiled, to: compiled, filter: 'better_sqlite3.node' }],
    afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar')),
  };
  const config = await pack('test', changes);
  const unpacked = join(OUTPUT.test, 'linux-unpacked');
  const deb = makeTestDeb(unpacked, version, config);
  tell(`Test builds on Electron ${electron.version}, not for release:\n  ${unpacked}\n  ${deb}`);
}

script(async () => {
  const { values } = parseArgs({ options: { 'fallback-electron': { type: 'boolean' } } });
  buildApp();
  writeLicences();
  await (values['fallback-electron'] ? makeTestBuild() : makeRelease());
});
