// The game as `npm install` gives it, in an empty folder. It packs the build that `npm run dist` left in out/.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect, test } from '@playwright/test';
import { ensureDisplay } from '../../scripts/lib/display';
import { appEnvironment, FALLBACK_FLAG } from '../../scripts/lib/electron';
import { REPLAY } from '../screens/testing/replayFile';
import { temporaryFolder } from '../support/game';
import { attach, GamePage } from '../support/gamePage';

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--ignore-scripts', '--loglevel=error'], {
    cwd,
    env: appEnvironment(),
    encoding: 'utf8',
  });

function debuggingAddress(child) {
  return new Promise((resolve, reject) => {
    let log = '';
    child.stderr.setEncoding('utf8').on('data', (text) => {
      const address = /DevTools listening on (\S+)\s/.exec((log += text))?.[1];
      if (address) resolve(address);
    });
    child.once('exit', () => reject(new Error(log)));
  });
}

let child;
test.afterAll(() => child?.kill());

test('the tarball gives a command that verifies, simulates and plays', async () => {
  const folder = temporaryFolder();
  const command = join(folder, 'node_modules/.bin/scorched-earth');
  const run = (...args) =>
    spawnSync(command, args, { cwd: folder, env: { PATH: process.env.PATH }, encoding: 'utf8' });

  await test.step('install', () => {
    const [{ filename, files }] = JSON.parse(npm('.', 'pack', '--json', `--pack-destination=${folder}`));
    const paths = files.map(({ path }) => path);
    expect(paths).toContain('out/main/command.js');
    expect(paths.filter((path) => /\.test\.|\/testing\/|\.node$|^(e2e|dist)\//.test(path))).toEqual([]);
    npm(folder, 'install', `./${filename}`, '--prefix=.', '--prefer-offline', '--no-audit', '--no-fund');
    expect(existsSync(join(folder, 'node_modules/electron'))).toBe(false);
  });

  await test.step('verify and simulate, with no Electron and no display', () => {
    expect(run('verify', REPLAY)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Confirmed: /) });
    expect(JSON.parse(run('sim', '--bot', 'novice', '--seed', '1', '--json').stdout)).toHaveLength(1);
  });

  await test.step('refuse bad input', () => {
    writeFileSync(join(folder, 'cut'), readFileSync(REPLAY).subarray(0, 500));
    for (const [args, why] of [
      [['verfy'], 'neither a command'],
      [['--seed', '1'], '--seed=VALUE'],
      [['lost.scorchreplay'], 'There is no file'],
      [['verify'], 'Name one replay file'],
      [['verify', 'cut'], 'replay'],
      [['sim', '--runs', '0'], 'scorched-earth sim --help'],
    ]) {
      expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
    }
  });

  await test.step('play, with the flags given', async () => {
    await ensureDisplay();
    const env = appEnvironment();
    const args = ['--seed=Mixed Case', '--user-data-dir=my data', '--remote-debugging-port=0', REPLAY];
    if (env.ELECTRON_EXEC_PATH.includes('fallback-electron')) {
      delete env.ELECTRON_EXEC_PATH;
      args.push(FALLBACK_FLAG);
    }
    child = spawn(command, args, { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
    const [context] = (await chromium.connectOverCDP(await debuggingAddress(child))).contexts();
    const game = new GamePage(await attach(context.pages()[0] ?? (await context.waitForEvent('page'))));
    for (const button of ['Close Replay', 'New Run', 'Start Run']) await game.button(button).click();
    expect((await game.waitForPhase('shop')).setup.seed).toBe('Mixed Case');
    expect(existsSync(join(folder, 'my data/scorched.db'))).toBe(true);
    expect(game.errors).toEqual([]);

    // Its output closes only once Electron, too, has ended.
    child.kill();
    await once(child, 'close');
  });
});

test('a git URL gives the same command, built from the last commit', () => {
  test.skip(!process.env.SCORCHED_GIT_INSTALL, 'It builds the game again: set SCORCHED_GIT_INSTALL=1.');
  test.slow();
  const folder = temporaryFolder();
  npm(
    folder,
    'install',
    `git+${pathToFileURL('.')}`,
    '--prefix=.',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
  );
  const command = join(folder, 'node_modules/.bin/scorched-earth');
  const verdict = execFileSync(command, ['verify', REPLAY], {
    cwd: folder,
    env: appEnvironment(),
    encoding: 'utf8',
  });
  expect(verdict).toMatch(/^Confirmed: /);
  expect(existsSync(join(folder, 'node_modules/scorched-earth-synthwave/out/renderer/index.html'))).toBe(
    true,
  );
});
