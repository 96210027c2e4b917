// The one origin that the renderer lives on, and the files that it may reach.
import { extname, join, sep } from 'node:path';

export const SCHEME = 'scorched';
export const ORIGIN = `${SCHEME}://game`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export const isOwnUrl = (url: string): boolean => url.startsWith(`${ORIGIN}/`);

/** Null for anything that is not a known kind of file inside `root`. */
export function locateInBundle(root: string, url: string): { path: string; mediaType: string } | null {
  if (!isOwnUrl(url)) return null;
  try {
    const path = join(root, decodeURIComponent(new URL(url).pathname));
    const mediaType = MEDIA_TYPES[extname(path)];
    return path.startsWith(root + sep) && mediaType ? { path, mediaType } : null;
  } catch {
    return null;
  }
}
