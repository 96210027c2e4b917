import { dirname, join } from 'node:path';
import { onThread } from '@main/jobs/thread';
import { PUSH_CHANNEL } from '@shared/channels';
import { t } from '@shared/messages';
import { app, clipboard, dialog, powerSaveBlocker, type BrowserWindow } from 'electron';
import { EXTENSIONS, type FileKind, type Host } from '../host';
import { speak } from './language';
import { report, revealLog } from './log';

/** "All files" too, since a file that was renamed on its way must still open. */
const filtersFor = (kind: FileKind): Electron.FileFilter[] => [
  { name: t(`files.kinds.${kind}`), extensions: [EXTENSIONS[kind]] },
  { name: t('files.kinds.all'), extensions: ['*'] },
];

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

const QUIT_ANSWERS = ['export', 'quit', 'stay'] as const;

export function desktopHost(window: BrowserWindow, isListening: () => boolean): Host {
  let exportFolder: string | undefined;
  let blocker: number | null = null;
  return {
    push(push) {
      if (!window.isDestroyed() && isListening()) window.webContents.send(PUSH_CHANNEL, push);
    },
    async askWhatToOpen(kind) {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: exportFolder ?? documentsFolder(),
        filters: filtersFor(kind),
        properties: ['openFile'],
      });
      return canceled ? null : (filePaths[0] ?? null);
    },
    async askWhereToSave(kind, baseName) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(exportFolder ?? documentsFolder(), `${baseName}.${EXTENSIONS[kind]}`),
        filters: filtersFor(kind),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return null;
      exportFolder = dirname(filePath);
      return filePath;
    },
    async askAboutUnsavedPlay() {
      const stay = QUIT_ANSWERS.indexOf('stay');
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: t('storage.quit.question'),
        detail: t('storage.quit.detail'),
        buttons: QUIT_ANSWERS.map((answer) => t(`storage.quit.${answer}`)),
        defaultId: stay,
        cancelId: stay,
      });
      return QUIT_ANSWERS[response] ?? 'stay';
    },
    doJob: (job) => onThread(join(app.getAppPath(), 'out/main/worker.js'), job),
    keepAwake(isWanted) {
      if (isWanted) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
      else if (blocker !== null) {
        powerSaveBlocker.stop(blocker);
        blocker = null;
      }
    },
    async copy(text) {
      await clipboard.writeText(text);
    },
    setFullscreen(fullscreen) {
      if (!window.isDestroyed() && window.isFullScreen() !== fullscreen) window.setFullScreen(fullscreen);
    },
    speak,
    report,
    revealLog,
    quit() {
      app.quit();
    },
  };
}
