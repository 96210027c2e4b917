/// <reference types="electron-vite/node" />
import { join } from 'node:path';
import { app, BrowserWindow, screen } from 'electron';
import icon from '../../../assets/app-icon/256x256.png?asset';
import { ORIGIN, PAGE_URL } from './bundle';
import { fitted, SMALLEST, USUAL } from './sizes';

/** Hidden until it has been given its remembered size. */
export function createWindow(): BrowserWindow {
  const { workAreaSize } = screen.getPrimaryDisplay();
  const smallest = fitted(SMALLEST, workAreaSize);
  const window = new BrowserWindow({
    title: app.name,
    icon,
    show: false,
    useContentSize: true,
    ...fitted(USUAL, workAreaSize),
    minWidth: smallest.width,
    minHeight: smallest.height,
    backgroundColor: '#0a0418',
    webPreferences: {
      preload: join(__dirname, '../preload/index.js'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window;
}

/** The page's script and its style sheet. */
const ENTRY = { urls: [`${ORIGIN}/assets/index-*`], files: 2 };

/** Resolves as soon as the renderer has the page's code, before any of it runs. */
export async function openPage(window: BrowserWindow): Promise<void> {
  const { webRequest } = window.webContents.session;
  const served = new Promise<void>((resolve) => {
    let left = ENTRY.files;
    webRequest.onCompleted({ urls: ENTRY.urls }, () => {
      if (--left === 0) resolve();
    });
  });
  await Promise.race([served, window.loadURL(PAGE_URL)]);
  webRequest.onCompleted(null);
}
