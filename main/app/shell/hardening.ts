import { app, session } from 'electron';
import { isOwnUrl, PAGE_URL } from './bundle';

/** Call before `ready`. Also stops what Chromium would fetch for itself, which no request filter sees. */
export function cutOffNetwork(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
}

const prevent = (event: Electron.Event): void => {
  event.preventDefault();
};

export function hardenSession(): void {
  const { defaultSession } = session;
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => {
    grant(false);
  });
  defaultSession.webRequest.onBeforeRequest({ urls: ['<all_urls>'] }, ({ url }, decide) => {
    decide({ cancel: !isOwnUrl(url) });
  });
  defaultSession.on('will-download', prevent);

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The page may reload itself, and go nowhere else.
      if (event.url !== PAGE_URL || !event.isMainFrame) event.preventDefault();
    });
    contents.on('will-attach-webview', prevent);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
