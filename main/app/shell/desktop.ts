import { join } from 'node:path';
import { PUSH_CHANNEL } from '@shared/channels';
import { app, clipboard, dialog, type BrowserWindow } from 'electron';
import type { FileKind, Host } from '../host';
import { report, revealLog } from './log';

/** "All files" too, since a file that was renamed on its way must still open. */
const filtersFor = ({ name, extension }: FileKind): Electron.FileFilter[] => [
  { name, extensions: [extension] },
  { name: 'All files', extensions: ['*'] },
];

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

export const desktopHost = (window: BrowserWindow, isListening: () => boolean): Host => ({
  push(push) {
    if (!window.isDestroyed() && isListening()) window.webContents.send(PUSH_CHANNEL, push);
  },
  async askWhatToOpen(kind) {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      filters: filtersFor(kind),
      properties: ['openFile'],
    });
    return canceled ? null : (filePaths[0] ?? null);
  },
  async askWhereToSave(kind, baseName) {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(documentsFolder(), `${baseName}.${kind.extension}`),
      filters: filtersFor(kind),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  },
  async copy(text) {
    await clipboard.writeText(text);
  },
  setFullscreen(fullscreen) {
    if (!window.isDestroyed() && window.isFullScreen() !== fullscreen) window.setFullScreen(fullscreen);
  },
  report,
  revealLog,
  quit() {
    app.quit();
  },
});
