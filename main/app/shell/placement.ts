// The window's size and fullscreen state, kept from one launch to the next.
import { readWindowSize, writeDocument } from '@main/storage/documents';
import { screen, type BrowserWindow } from 'electron';
import type { Game } from '../game';
import { fitted, isSameSize, SMALLEST, USUAL } from './sizes';

/** Only the size is kept: under Wayland a window's position can be neither read nor set. */
function keepSize(window: BrowserWindow, { storage }: Game): void {
  const stored = storage.read(readWindowSize);
  let { width, height } = fitted(stored ?? USUAL, screen.getPrimaryDisplay().workAreaSize);
  window.setContentSize(width, height);
  window.center();
  if (stored?.maximized) window.maximize();

  const noteSize = (): void => {
    const now = window.getContentBounds();
    if (window.isNormal() && !isSameSize(now, { width, height })) ({ width, height } = now);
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

/** For when the scale is changed, or the large screen unplugged, with the game open. */
function keepFitting(window: BrowserWindow): void {
  const refit = (): void => {
    if (window.isDestroyed()) return;
    const { workAreaSize } = screen.getDisplayMatching(window.getBounds());
    const smallest = fitted(SMALLEST, workAreaSize);
    window.setMinimumSize(smallest.width, smallest.height);
    const now = window.getContentBounds();
    const size = fitted(now, workAreaSize);
    if (!window.isNormal() || isSameSize(size, now)) return;
    window.setContentSize(size.width, size.height);
    window.center();
  };
  screen.on('display-metrics-changed', refit);
  screen.on('display-removed', refit);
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
  keepFitting(window);
  window.show();
  keepFullscreen(window, game);
}
