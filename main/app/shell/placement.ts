// The window's size and fullscreen state, kept from one launch to the next.
import { readWindowSize, writeDocument } from '@main/storage/documents';
import { screen, type BrowserWindow } from 'electron';
import type { Game } from '../game';

/** Only the size is kept: under Wayland a window's position can be neither read nor set. */
function keepSize(window: BrowserWindow, { storage }: Game): void {
  const stored = storage.read(readWindowSize);
  if (stored) {
    const room = screen.getPrimaryDisplay().workAreaSize;
    window.setContentSize(Math.min(stored.width, room.width), Math.min(stored.height, room.height));
    window.center();
  }
  let { width, height } = window.getContentBounds();
  if (stored?.maximized) window.maximize();

  const noteSize = (): void => {
    if (window.isNormal()) ({ width, height } = window.getContentBounds());
  };
  window.on('resize', noteSize);
  window.on('close', () => {
    noteSize();
    const maximized = window.isMaximized();
    if (stored?.width === width && stored.height === height && stored.maximized === maximized) return;
    storage.write((db) => {
      writeDocument(db, 'window', { width, height, maximized });
    });
  });
}

function keepFullscreen(window: BrowserWindow, game: Game): void {
  const choose = (fullscreen: boolean): void => {
    if (game.settings.fullscreen !== fullscreen) game.changeSettings({ ...game.settings, fullscreen });
  };
  game.host.setFullscreen(game.settings.fullscreen);
  // The desktop has its own ways in and out, and Options must tell the truth.
  window.on('enter-full-screen', () => {
    choose(true);
  });
  window.on('leave-full-screen', () => {
    choose(false);
  });
}

export function placeWindow(window: BrowserWindow, game: Game): void {
  keepSize(window, game);
  window.show();
  keepFullscreen(window, game);
}
