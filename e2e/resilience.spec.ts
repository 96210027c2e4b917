// The ways in which a run could be lost, tried on the real app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { viewOf } from '@main/sim';
import { prepareDataFolder } from '@main/storage/prepare';
import { say, t } from '@shared/messages';
import { appEnvironment } from '../scripts/lib/electron';
import {
  advance,
  answerMessageBox,
  battleScene,
  expect,
  findShot,
  nextDecision,
  perform,
  shopScene,
  temporaryFolder,
  test,
} from './support';
import { electronBinary, PROJECT_ROOT } from './support/electron';
import { logOf } from './support/evidence';

const settings = { gameSpeed: 3 };

/** Runs a script in the window, even when Playwright's own page has died with the renderer. */
const inWindow = ({ app }, script) =>
  app.evaluate(({ BrowserWindow }, code) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return webContents.isCrashed() || webContents.isLoading() ? null : webContents.executeJavaScript(code);
  }, script);

async function expectPausedAt(game, run) {
  await expect.poll(() => inWindow(game, 'document.body.textContent')).toContain('Resume');
  const { value } = await inWindow(game, `scorched.request('ready')`);
  expect(value.view).toEqual(viewOf(run, say));
}

test('hard kills mid-purchase, mid-shot and at the moment of death lose nothing and count once', async ({
  launch,
  relaunch,
}) => {
  const run = shopScene({ money: 100_000 });
  const buy = { type: 'buy', ware: 'missile' };
  let game = await launch({ run, settings });
  await perform(game, buy);
  await game.button('Buy Missile').click();
  await game.kill();

  game = await relaunch(game, { resume: true });
  const afterEachPurchase = [1, 2].map(() => (advance(run, buy), viewOf(run, say)));
  expect(afterEachPurchase).toContainEqual(await game.view());
  await game.close();

  const doomed = battleScene({ health: 1, dice: ['blank'] });
  const shot = findShot(doomed, (events) =>
    events.some(({ type, tank }) => type === 'tankDestroyed' && tank === 0),
  );
  game = await relaunch(game, { run: doomed, settings: { gameSpeed: 0.5 } });
  await perform(game, shot);
  await game.kill();

  game = await relaunch(game, { resume: true, settings });
  advance(doomed, shot);
  expect(await nextDecision(game)).toEqual(viewOf(doomed, say));
  await game.kill();

  game = await relaunch(game);
  expect((await game.snapshot()).profile).toMatchObject({ suspended: null, lifetime: { totalRuns: 1 } });
});

test('a crashed renderer comes back to the paused run, and the crash is logged', async ({ launch }) => {
  const run = battleScene({ dice: ['success', 'tentacle'] });
  const game = await launch({ run });
  const renderer = await game.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  );
  const crashed = game.page.waitForEvent('crash');
  process.kill(renderer, 'SIGKILL');
  await crashed;

  await expectPausedAt(game, run);
  expect(logOf(game)).toContain('renderer process has gone');
});

test('a frozen renderer is ended, and comes back to the paused run', async ({ launch }) => {
  const run = battleScene({ dice: ['success', 'tentacle'] });
  const game = await launch({ run });
  const crashed = game.page.waitForEvent('crash');
  await game.page.evaluate(() => {
    setTimeout(() => {
      for (;;);
    });
  });
  await crashed;

  await expectPausedAt(game, run);
  expect(logOf(game)).toContain('stopped answering');
});

test('a damaged database is restored and explained; the window keeps its size, and F11 works', async ({
  launch,
  relaunch,
}) => {
  const size = { width: 1100, height: 640 };
  let game = await launch({ run: shopScene({ round: 4 }), size });
  await perform(game, { type: 'abandon' });
  await game.close();
  writeFileSync(join(game.dataFolder, 'scorched.db'), 'not a database'.repeat(999));

  game = await relaunch(game, { scale: 1 });
  await expect(game.page.getByRole('alert').filter({ hasText: 'damaged' })).toContainText('restored');
  expect((await game.snapshot()).profile.lifetime.bestRound).toBe(4);
  await expect
    .poll(() => game.page.evaluate(() => ({ width: innerWidth, height: innerHeight })))
    .toEqual(size);

  await game.page.keyboard.press('F11');
  await expect.poll(async () => (await game.snapshot()).settings.fullscreen).toBe(true);
});

test('a second launch hands over to the first, and Real Time pauses when the window is left', async ({
  launch,
}) => {
  const game = await launch({ run: battleScene({ mode: 'challenge', challenge: 'real-time' }) });
  await game.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    // With no window manager, neither losing nor taking the focus can be seen from outside.
    window.focus = () => (globalThis.focused = true);
    window.emit('blur');
  });
  await expect(game.button('Resume')).toBeVisible();

  const args = [PROJECT_ROOT, `--user-data-dir=${game.dataFolder}`, '--no-sandbox'];
  const second = spawn(electronBinary(), args, { env: appEnvironment(), stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => game.app.evaluate(() => globalThis.focused)).toBe(true);
});

/** Root ignores permissions, so it starts the game without the capability that lets it. */
function obeyingPermissions(binary) {
  if (process.getuid() !== 0) return binary;
  const wrapper = join(temporaryFolder(), 'electron');
  const script = `#!/bin/sh\nexec setpriv --bounding-set=-dac_override --inh-caps=-dac_override "${binary}" "$@"\n`;
  writeFileSync(wrapper, script, { mode: 0o755 });
  return wrapper;
}

test('with a read-only data folder there is a warning, play goes on, and the save stays', async ({
  launch,
}) => {
  test.skip(process.platform !== 'linux', 'It needs POSIX permissions and setpriv.');
  const dataFolder = temporaryFolder();
  const database = join(dataFolder, 'scorched.db');
  prepareDataFolder(dataFolder, { state: battleScene() });
  const before = readFileSync(database);

  const binary = electronBinary();
  process.env.ELECTRON_EXEC_PATH = obeyingPermissions(binary);
  chmodSync(dataFolder, 0o555);
  try {
    const game = await launch({ dataFolder, resume: true });
    await perform(game, { type: 'roll', black: 1 });
    await expect(game.page.getByRole('alert').filter({ hasText: 'read-only' })).toBeVisible();
    expect((await game.view()).phase.kind).toBe('aim');
    await answerMessageBox(game, t('storage.quit.quit'));
    await game.close();
  } finally {
    process.env.ELECTRON_EXEC_PATH = binary;
    chmodSync(dataFolder, 0o755);
  }
  expect(readFileSync(database)).toEqual(before);
});
