import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EXTENSIONS } from '../host';

/** Reads `--name=value`. Electron's own `app.commandLine` would lower-case the value. */
export function readFlag(argv: readonly string[], name: string): string | null {
  const prefix = `--${name}=`;
  const flag = argv.findLast((argument) => argument.startsWith(prefix)) ?? prefix;
  return flag.slice(prefix.length).trim() || null;
}

/** Chromium reads these wherever they stand, and root cannot start it without the first. */
const CHROMIUM_FLAG = /^--(no-sandbox$|user-data-dir=)/;

/** What follows `verify`, or `--verify` as the bots spell it. Null if the game is to be played. */
export function verifyArguments(argv: readonly string[]): string[] | null {
  const words = argv.flatMap((word) => /^(--verify)=(.*)/s.exec(word)?.slice(1) ?? word);
  const at = words.findIndex((word) => word === 'verify' || word === '--verify');
  return at < 0 ? null : words.slice(at + 1).filter((word) => !CHROMIUM_FLAG.test(word));
}

/** The path of the replay that is to be watched. A Linux desktop may name it by a URL. */
export function replayArgument(argv: readonly string[], workingFolder: string): string | null {
  const file = argv.findLast(
    (word) => !word.startsWith('-') && word.toLowerCase().endsWith(`.${EXTENSIONS.replay}`),
  );
  if (file === undefined) return null;
  try {
    return fileURLToPath(file);
  } catch {
    return resolve(workingFolder, file);
  }
}
