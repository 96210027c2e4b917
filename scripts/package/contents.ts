// Holds a package to two promises: only what runs is in it, and our part of it is small.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { ScriptError, tell } from '../lib/script';
import type { BuildKind } from './kinds';

const MOST_BYTES = 14_000_000;

const WANTED = [
  /^package\.json$/,
  /^out\/(main|preload)\/(chunks\/)?[^/]+\.c?js$/,
  /^out\/renderer\/(index\.html|assets\/[^/]+\.(js|css|svg|png|woff2?))$/,
  /^out\/main\/chunks\/[^/]+\.png$/,
  /^out\/main\/messages\/[^/]+\.json$/,
  /^node_modules\/better-sqlite3\/(package\.json|lib\/.+\.js)$/,
];

const SQLITE_BINARY: Record<BuildKind, RegExp> = {
  release: /^node_modules\/better-sqlite3\/prebuilds\/[^/]+\.node$/,
  test: /^node_modules\/better-sqlite3\/build\/Release\/better_sqlite3\.node$/,
};

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** `files` are the paths inside the app's archive; `bytes` is the size of all that we add to Electron. */
export function faultsOf(files: readonly string[], bytes: number, kind: BuildKind): string[] {
  const wanted = [...WANTED, SQLITE_BINARY[kind]];
  const strays = files.filter((file) => !wanted.some((pattern) => pattern.test(file)));
  const faults = strays.map((file) => `${file} does not belong in it`);
  const binaries = files.filter((file) => file.endsWith('.node')).length;
  if (binaries !== 1) faults.push(`it has ${binaries} SQLite binaries instead of one`);
  if (bytes >= MOST_BYTES)
    faults.push(`our part is ${megabytes(bytes)}, over the ${megabytes(MOST_BYTES)} limit`);
  return faults;
}

const bytesUnder = (folder: string): number =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((entry) => statSync(join(folder, entry)))
    .reduce((total, stats) => total + (stats.isFile() ? stats.size : 0), 0);

export function checkContents(resources: string, kind: BuildKind): void {
  const entries = listPackage(join(resources, 'app.asar'), { isPack: false }).map((entry) =>
    entry.replaceAll('\\', '/').slice(1),
  );
  // The listing names folders too.
  const files = entries.filter((entry) => /\.\w+$/.test(entry));
  const bytes = bytesUnder(resources);
  const faults = faultsOf(files, bytes, kind);
  if (faults.length > 0) throw new ScriptError(['The package is wrong:', ...faults].join('\n  - '));
  tell(`Our part of the package: ${files.length} files, ${megabytes(bytes)}`);
}
