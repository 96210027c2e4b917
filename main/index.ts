import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { app, dialog, Menu } from 'electron';
import { claimDataFolder } from './app/shell/dataFolder';
import { readFlag, verifyArguments } from './app/shell/flags';
import { watchGpu } from './app/shell/gpu';
import { cutOffNetwork, hardenSession } from './app/shell/hardening';
import { OpenedFiles } from './app/shell/openedFiles';
import { shareProcesses } from './app/shell/processes';
import { registerScheme, serveBundle } from './app/shell/protocol';
import { tuneV8 } from './app/shell/v8';
import { createWindow, openPage } from './app/shell/window';

async function launch(): Promise<void> {
  const folder = claimDataFolder(readFlag(process.argv, 'user-data-dir'));
  if (folder === null) {
    app.quit();
    return;
  }
  const openedFiles = new OpenedFiles();
  registerScheme();
  cutOffNetwork();
  // The default menu has Reload and DevTools.
  Menu.setApplicationMenu(null);
  shareProcesses();
  tuneV8();
  const gpu = watchGpu();

  await app.whenReady();
  hardenSession();
  serveBundle();
  const window = createWindow();

  // This thread also serves the page, so it loads the game in the two gaps in which the page needs nothing:
  // the rules while the page's process starts, and the rest while the page's code is compiled.
  await Promise.all([openPage(window), nextTurn().then(() => import('@main/sim'))]);
  const { startGame } = await import('./app/shell/startGame');
  startGame({ window, folder, gpu, openedFiles, fixedSeed: readFlag(process.argv, 'seed') });
}

// Not by `import()`: as soon as this script yields, Chromium may start, and fail for want of a display.
if (verifyArguments(process.argv)) createRequire(__filename)('./verify.js');

app.on('window-all-closed', () => {
  app.quit();
});

launch().catch(async (error: unknown) => {
  console.error(error);
  const { t } = await import('@shared/messages');
  dialog.showErrorBox(t('shell.cannotStart'), String(error));
  app.exit(1);
});
