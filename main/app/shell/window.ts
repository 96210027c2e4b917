/// <reference types="electron-vite/node" />
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import icon from '../../../assets/app-icon/256x256.png?asset';
import { PAGE_URL } from './bundle';

/** Hidden until it has been given its remembered size. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: app.name,
    icon,
    show: false,
    useContentSize: true,
    width: 1280,
    height: 720,
    minWidth: 1024,
    minHeight: 576,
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
  // A failure to load is logged from the window's own events.
  window.loadURL(PAGE_URL).catch(() => undefined);
  return window;
}
