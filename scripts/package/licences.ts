// Gathers the licence of everything that ships beside our own code. Electron brings its own two files.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { ScriptError } from '../lib/script';

/** As Vite lists them for a bundle. */
interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

const bundledInto = (bundle: string): Licence[] => readJson(`out/${bundle}/.vite/licences.json`) as Licence[];

function ofPackage(name: string): Licence {
  const folder = join('node_modules', name);
  const { version, license } = readJson(join(folder, 'package.json')) as {
    version: string;
    license?: string;
  };
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return { name, version, identifier: license, text: file && readFileSync(join(folder, file), 'utf8') };
}

function notice({ name, version, identifier, text }: Licence): string {
  if (!identifier && !text) throw new ScriptError(`${name} would ship without a licence.`);
  const heading = `${name} ${version} (${identifier ?? 'see below'})`;
  return `${heading}\n${'='.repeat(heading.length)}\n\n${text?.trim() ?? 'The package includes no licence text.'}\n`;
}

export function writeLicences(): void {
  // Vite sees neither the native module nor the fonts that a style sheet imports.
  const fonts = Object.keys(manifest.devDependencies).filter((name) => name.startsWith('@fontsource'));
  const unseen = [...Object.keys(manifest.dependencies), ...fonts].map(ofPackage);
  const licences = [...['main', 'preload', 'renderer'].flatMap(bundledInto), ...unseen];
  const notices = new Map(licences.map((licence) => [`${licence.name}@${licence.version}`, notice(licence)]));
  writeFileSync('out/THIRD-PARTY-LICENSES.txt', [...notices.values()].sort().join('\n\n'));
}
