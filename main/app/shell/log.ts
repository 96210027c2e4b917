import { join } from 'node:path';
import { app, shell, type WebContents } from 'electron';
import log from 'electron-log/node';

const logPath = (): string => join(app.getPath('userData'), 'logs', 'main.log');

export function report(error: unknown): void {
  log.error(error);
}

export function revealLog(): void {
  shell.showItemInFolder(logPath());
}

/** Sends the errors of both processes to one file, which electron-log keeps to a megabyte or two. */
export function startLog(contents: WebContents): void {
  log.transports.file.resolvePathFn = logPath;
  log.transports.console.level = 'error';
  log.info(`Version ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`);

  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);
  contents.on('preload-error', (_event, _path, error) => {
    report(error);
  });
  contents.on('did-fail-load', (_event, _code, description) => {
    report(`The page did not load: ${description}`);
  });
  // Electron 33 passes these as arguments; later versions put them on the event.
  contents.on(
    'console-message',
    (event: Partial<{ level: string; message: string }>, ...older: unknown[]) => {
      if (event.level === 'error' || older[0] === 3) log.error('Renderer:', event.message ?? older[1]);
    },
  );
}
