// The product as a stranger gets it. Run `npm run dist` first, and this as root: it installs the deb.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test } from '@playwright/test';
import { t } from '@shared/messages';
import { readCatalogue } from '@shared/messages/testing/catalogues';
import manifest from '../../package.json';
import { ensureDisplay } from '../../scripts/lib/display';
import { needPrograms } from '../../scripts/lib/system-packages';
import { OUTPUT } from '../../scripts/package/kinds';
import { cancelSlowJob } from '../screens/testing/jobs';
import { inLocale, speak } from '../screens/testing/locales';
import { REPLAY } from '../screens/testing/replayFile';
import { attach, GamePage } from '../support/gamePage';
import { spawnPiped } from '../support/pipe';
import { loseRun } from '../support/player';

const { name, productName } = manifest;
const COMMAND = `/usr/bin/${name}`;
const FOLDER = `/opt/${name}`;
const DESKTOP_ENTRY = `/usr/share/applications/${name}.desktop`;
const NOBODY = 65534;
const [FUSE_OFF, FUSE_ON] = ['0', '1'].map((digit) => digit.charCodeAt(0));

const shell = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

function newestDeb() {
  const debs = Object.values(OUTPUT)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.deb'));
  expect(debs, 'a deb from `npm run dist`').not.toEqual([]);
  return debs.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

let home;
const started = [];

/** As an ordinary user, with the sandbox on, in a network namespace that has no interface up. */
async function startInstalled(system = {}, ...args) {
  const asNobody = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
  const env = { HOME: home, PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY, ...system };
  const { child, transport } = spawnPiped('unshare', ['--net', ...asNobody, COMMAND, ...args], {
    env,
    cwd: home,
  });
  started.push(child);
  const [context] = (await chromium.connectOverCDP(transport)).contexts();
  const game = new GamePage(await attach(context.pages()[0] ?? (await context.waitForEvent('page'))));

  const proc = `/proc/${child.pid}`;
  expect(readFileSync(`${proc}/status`, 'utf8')).toMatch(new RegExp(`^Uid:\\s+${NOBODY}\\s`, 'm'));
  expect(readlinkSync(`${proc}/exe`)).toBe(join(FOLDER, name));
  expect(readFileSync(`${proc}/net/route`, 'utf8').split('\n').slice(1).join(''), 'routes').toBe('');

  const quit = async () => {
    await expect(game.button('Quit')).toBeVisible();
    const ended = once(child, 'exit');
    // The window may be gone before the click is acknowledged; the exit code says whether it worked.
    await game
      .button('Quit')
      .click()
      .catch(() => null);
    expect(await ended).toEqual([0, null]);
    expect(game.errors).toEqual([]);
  };
  return { game, quit };
}

test.beforeAll(async () => {
  expect(process.getuid?.(), 'installing needs root').toBe(0);
  expect(existsSync(FOLDER), 'the game is already installed, and this test would remove it').toBe(false);
  needPrograms('unshare', 'setpriv');
  // Always a display of our own, since another user may not draw on the desktop's.
  delete process.env.DISPLAY;
  delete process.env.WAYLAND_DISPLAY;
  await ensureDisplay();
  home = mkdtempSync(join(tmpdir(), 'scorched home '));
  chownSync(home, NOBODY, NOBODY);
});

test.afterAll(() => {
  for (const child of started) child.kill('SIGKILL');
  if (!home) return;
  shell('dpkg', '--purge', name);
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

test('the deb installs, plays offline, keeps a score, and leaves it behind when removed', async () => {
  const deb = newestDeb();
  const version = shell('dpkg-deb', '--field', deb, 'Version').trim().replace('~', '-');

  await test.step('install', async () => {
    shell('dpkg', '--install', deb);
    expect(readFileSync(DESKTOP_ENTRY, 'utf8')).toContain(`Icon=${name}\n`);
    for (const size of readdirSync('assets/app-icon').map((file) => file.replace('.png', ''))) {
      expect(existsSync(`/usr/share/icons/hicolor/${size}/apps/${name}.png`), size).toBe(true);
    }
    expect(statSync(`${FOLDER}/start.sh`).mode & 0o111, 'the launcher can be run').toBe(0o111);
    expect(readdirSync(`${FOLDER}/locales`)).toEqual(
      ['de', 'en-US', 'es-419', 'es', 'pt-BR', 'pt-PT', 'ru', 'zh-CN'].map((locale) => `${locale}.pak`),
    );

    const notices = readFileSync(`${FOLDER}/resources/THIRD-PARTY-LICENSES.txt`, 'utf8');
    for (const library of [
      'better-sqlite3',
      'pixi.js',
      'react',
      'zod',
      '@fontsource/orbitron',
      '@fontsource-variable/tektur',
    ]) {
      expect(notices).toContain(`${library} `);
    }
    expect(await getCurrentFuseWire(join(FOLDER, name))).toMatchObject({
      [FuseV1Options.RunAsNode]: FUSE_OFF,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FUSE_OFF,
      [FuseV1Options.EnableNodeCliInspectArguments]: FUSE_OFF,
      [FuseV1Options.OnlyLoadAppFromAsar]: FUSE_ON,
    });
  });

  const replay = join(home, 'a friend’s.scorchreplay');
  copyFileSync(REPLAY, replay);

  await test.step('verify a replay with no display', () => {
    const options = { uid: NOBODY, gid: NOBODY, env: { HOME: home }, cwd: home, encoding: 'utf8' };
    const verify = (file) => spawnSync(COMMAND, ['verify', file], options);
    expect(verify(replay)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Confirmed: /) });
    expect(verify('lost')).toMatchObject({ status: 2, stderr: expect.stringContaining('does not exist') });
  });

  await test.step('be what the desktop opens replays with', () => {
    const [, type] = /^MimeType=(.+);$/m.exec(readFileSync(DESKTOP_ENTRY, 'utf8'));
    expect(readFileSync('/usr/share/mime/globs', 'utf8')).toContain(`${type}:*.scorchreplay\n`);
  });

  const result = await test.step('finish a run', async () => {
    const { game, quit } = await startInstalled();
    await expect(game.page.getByText(version)).toBeVisible();
    await game.button('New Run').click();
    await game.button('Start Run').click();
    const result = await loseRun(game);
    await game.button('Main Menu').click();
    await quit();
    return result;
  });

  await test.step('restart on a Russian system, and see the score', async () => {
    const { game, quit } = await startInstalled(inLocale('ru_RU'));
    await expect(game.page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(game.button(readCatalogue('ru').screens.menu.quit)).toBeVisible();
    expect(await game.page.evaluate(() => navigator.language), 'Chromium’s own').toMatch(/^ru/);
    await speak(game, 'en');
    await game.button('High Scores').click();
    const scores = game.page.getByRole('table').locator('tbody').getByRole('row');
    await expect(scores).toHaveCount(1);
    await expect(scores).toContainText(t(`commanders.${result.setup.commander}.name`));
    expect((await game.snapshot()).profile.lifetime.totalRuns).toBe(1);
    await game.button('Back').click();
    await quit();
  });

  await test.step('do jobs on a thread that is loaded from the archive', async () => {
    const { game, quit } = await startInstalled({}, pathToFileURL(replay).href);
    await game.button('Close Replay').click();
    await cancelSlowJob(game, home);
    await game.button('History').click();
    await game.button('Details').click();
    await game.button('Watch Replay').click();
    await expect.poll(async () => (await game.snapshot()).session?.replay?.verifiable).toBe(true);
    for (const button of ['Close Replay', 'Close', 'Back']) await game.button(button).click();
    await quit();
  });

  await test.step('uninstall', () => {
    shell('dpkg', '--purge', name);
    expect([COMMAND, FOLDER, DESKTOP_ENTRY].filter((path) => existsSync(path))).toEqual([]);
    expect(existsSync(join(home, '.config', productName, 'scorched.db'))).toBe(true);
  });
});
