import { Storage } from '@main/storage/storage';
import { REQUEST_CHANNEL } from '@shared/channels';
import { app, ipcMain, powerMonitor, type BrowserWindow } from 'electron';
import { Game } from '../game';
import { createGateway } from '../gateway';
import { createHandlers } from '../requests';
import { isOwnUrl } from './bundle';
import { reloadAfterCrashes } from './crashes';
import { desktopHost } from './desktop';
import { endFrozenPages } from './freezes';
import type { Gpu } from './gpu';
import { usableLocale } from './locale';
import { report, startLog } from './log';
import { placeWindow } from './placement';

interface Start {
  window: BrowserWindow;
  folder: string;
  gpu: Gpu;
  fixedSeed: string | null;
}

/** Joins the game to its window. */
export function startGame({ window, folder, gpu, fixedSeed }: Start): void {
  const { webContents } = window;
  startLog(webContents);

  let listening = false;
  const host = desktopHost(window, () => listening);
  const game = new Game(new Storage(folder, report), host);
  const handlers = createHandlers(game, {
    autoRenderer: gpu.renderer,
    fixedSeed,
    version: app.getVersion(),
    locale: usableLocale(app.getSystemLocale()),
  });
  gpu.onChange((autoRenderer) => host.push({ type: 'snapshot', changes: { autoRenderer } }));
  const gateway = createGateway(handlers, report);

  ipcMain.handle(REQUEST_CHANNEL, async ({ senderFrame }, name: unknown, payload: unknown) => {
    if (senderFrame !== webContents.mainFrame || !isOwnUrl(senderFrame.url)) {
      return { ok: false, reason: 'Only the game may ask that.' };
    }
    if (name === 'ready') listening = false;
    const reply = await gateway(name, payload);
    if (name === 'ready') listening = true;
    return reply;
  });

  reloadAfterCrashes(window, () => {
    listening = false;
    game.pause(true);
  });
  endFrozenPages(webContents);
  const lookAway = (): void => {
    game.lookAway();
  };
  window.on('blur', lookAway);
  powerMonitor.on('suspend', lookAway);
  app.on('will-quit', () => {
    game.close();
  });
  placeWindow(window, game);
}
