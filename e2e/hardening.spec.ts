import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, temporaryFolder, test } from './support';
import { PROJECT_ROOT } from './support/electron';
import { logOf } from './support/evidence';

test('the page is walled in', async ({ launch }) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const outside = `http://127.0.0.1:${server.address().port}/`;
  const file = join(temporaryFolder(), 'private.js');
  writeFileSync(file, '');

  const game = await launch();
  const { app, page } = game;
  const home = page.url();
  const canFetch = (url) =>
    page.evaluate(
      (target) =>
        fetch(target).then(
          ({ ok }) => ok,
          () => false,
        ),
      url,
    );
  expect(game.errors).toEqual([]);

  await test.step('it has the bridge, and nothing of Node', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.scorched)])).toEqual(
      ['undefined', 'undefined', ['request', 'onPush']],
    );
    const reply = await page.evaluate(() => window.scorched.request('command', { type: 'win' }));
    expect(reply).toEqual({ ok: false, reason: expect.stringContaining('did not understand') });
  });

  await test.step('it runs no inline script, and its errors are logged', async () => {
    await page.evaluate(() =>
      document.head.appendChild(document.createElement('script')).append('window.ran = true'),
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await expect.poll(() => logOf(game)).toContain('Content Security Policy');
  });

  await test.step('it reads the bundle and nothing else', async () => {
    expect(await canFetch('/index.html')).toBe(true);
    for (const url of ['/..%2fmain%2findex.js', pathToFileURL(file).href, outside])
      expect(await canFetch(url), url).toBe(false);
    // The session refuses too, should the page's own policy ever fail.
    expect(
      await app.evaluate(({ net }, url) => net.fetch(url).then(() => 'fetched', String), outside),
    ).toContain('ERR_');
  });

  await test.step('it gets no permission and no new window', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    expect(await page.evaluate((url) => window.open(url), outside)).toBeNull();
  });

  await test.step('another window is not answered, even with the bridge', async () => {
    const preload = join(PROJECT_ROOT, 'out/preload/index.js');
    const reply = await app.evaluate(async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('about:blank');
      return other.webContents.executeJavaScript(`scorched.request('ready')`).finally(() => other.destroy());
    }, preload);
    expect(reply).toEqual({ ok: false, reason: 'Only the game may ask that.' });
  });

  await test.step('only macOS has a menu, since the default one has Reload and DevTools', async () => {
    const hasMenu = await app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null);
    expect(hasMenu).toBe(process.platform === 'darwin');
  });

  await test.step('it may reload, but not leave', async () => {
    await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())]);
    const prevented = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = '${url}'`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, outside);
    expect([prevented, page.url()]).toEqual([true, home]);
  });

  expect(connections).toBe(0);
  server.close();
  // Each refusal above is also reported on the console.
  game.errors.length = 0;
});
