import { join } from 'node:path';
import { protocol } from 'electron';
import { locateInBundle, SCHEME } from './bundle';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  'media-src data:',
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Call before `ready`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Chromium's `ERR_FILE_NOT_FOUND`. */
const NOT_FOUND = -6;

export function serveBundle(): void {
  const root = join(__dirname, '../renderer');
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` loads Node's fetch and streams every byte through this thread, which slows the launch.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const file = locateInBundle(root, url);
    if (!file) {
      answer({ error: NOT_FOUND });
      return;
    }
    answer({
      path: file.path,
      headers: {
        'Content-Type': file.mediaType,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
