import { t } from '@shared/messages';
import { app, dialog } from 'electron';
import { claimDataFolder } from './app/shell/dataFolder';
import { readFlag } from './app/shell/flags';
import { watchGpu } from './app/shell/gpu';
import { cutOffNetwork, hardenSession } from './app/shell/hardening';
import { replaceMenu } from './app/shell/menu';
import { shareProcesses } from './app/shell/processes';
import { registerScheme, serveBundle } from './app/shell/protocol';
import { createWindow } from './app/shell/window';

async function launch(): Promise<void> {
  const folder = claimDataFolder(readFlag(process.argv, 'user-data-dir'));
  if (folder === null) {
    app.quit();
    return;
  }
  registerScheme();
  cutOffNetwork();
  replaceMenu(process.platform);
  shareProcesses();
  const gpu = watchGpu();

  await app.whenReady();
  hardenSession();
  serveBundle();
  const window = createWindow();

  // The rules and the database load while the renderer process starts, not before it.
  const { startGame } = await import('./app/shell/startGame');
  startGame({ window, folder, gpu, fixedSeed: readFlag(process.argv, 'seed') });
}

app.on('window-all-closed', () => {
  app.quit();
});

launch().catch((error: unknown) => {
  console.error(error);
  dialog.showErrorBox(t('shell.cannotStart'), String(error));
  app.exit(1);
});
