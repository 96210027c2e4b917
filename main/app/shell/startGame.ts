import { Storage } from '@main/storage/storage';
import { REQUEST_CHANNEL } from '@shared/channels';
import { t } from '@shared/messages';
import { app, ipcMain, powerMonitor, type BrowserWindow } from 'electron';
import { Game } from '../game';
import { createGateway } from '../gateway';
import { askBeforeQuitting } from '../quitting';
import { createHandlers } from '../requests';
import { watchOpenedFile } from '../requests/replays';
import { isOwnUrl } from './bundle';
import { reloadAfterCrashes } from './crashes';
import { desktopHost } from './desktop';
import { endFrozenPages } from './freezes';
import type { Gpu } from './gpu';
import { systemLocale } from './language';
import { report, startLog } from './log';
import type { OpenedFiles } from './openedFiles';
import { placeWindow } from './placement';

interface Start {
  window: BrowserWindow;
  folder: string;
  gpu: Gpu;
  openedFiles: OpenedFiles;
  fixedSeed: string | null;
}

const DATE_CHECK_MS = 10_000;

function closeWithCare(window: BrowserWindow, game: Game): void {
  let stage: 'playing' | 'asking' | 'agreed' = 'playing';
  window.on('close', (event) => {
    game.run?.save();
    if (stage === 'agreed' || !game.storage.wouldLosePlay()) return;
    event.preventDefault();
    if (stage === 'asking') return;
    stage = 'asking';
    void askBeforeQuitting(game).then((isAgreed) => {
      stage = isAgreed ? 'agreed' : 'playing';
      if (isAgreed) app.quit();
    });
  });
  app.on('will-quit', () => game.close());
  // When Windows shuts down, this is the only word of it.
  window.on('session-end', () => game.close());
}

/** Joins the game to its window. */
export function startGame({ window, folder, gpu, openedFiles, fixedSeed }: Start): void {
  const { webContents } = window;
  startLog(webContents);

  let listening = false;
  const host = desktopHost(window, () => listening);
  const game = new Game(new Storage(folder, report), host);
  const handlers = createHandlers(game, {
    autoRenderer: gpu.renderer,
    fixedSeed,
    version: app.getVersion(),
    locale: systemLocale(),
  });
  gpu.onChange((autoRenderer) => host.push({ type: 'snapshot', changes: { autoRenderer } }));
  const gateway = createGateway(handlers, report);

  ipcMain.handle(REQUEST_CHANNEL, async ({ senderFrame }, name: unknown, payload: unknown) => {
    if (senderFrame !== webContents.mainFrame || !isOwnUrl(senderFrame.url)) {
      return { ok: false, reason: t('app.stranger') };
    }
    if (name === 'ready') listening = false;
    const reply = await gateway(name, payload);
    if (name === 'ready') {
      listening = true;
      // Once the reply has gone, which would overwrite whatever was pushed before it.
      setImmediate(() => openedFiles.deliverTo((path) => void watchOpenedFile(game, path)));
    }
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
  setInterval(() => game.noticeTheDate(), DATE_CHECK_MS).unref();
  closeWithCare(window, game);
  placeWindow(window, game);
}
