// npm run pictures [-- name...]: retakes the pictures in docs/pictures from the real game.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { findTestElectron, runScriptOnElectronNode } from '../../scripts/lib/electron';
import { buildApp, script, ScriptError, tell } from '../../scripts/lib/script';
import { FILM, PICTURES } from './list';

const OUTPUT = 'docs/pictures';

const encodeStill = (file: string) =>
  sharp(file).jpeg({ quality: 88, chromaSubsampling: '4:4:4', mozjpeg: true });

async function encodeFilm(folder: string) {
  const files = readdirSync(folder).sort();
  const frames = await Promise.all(
    files.map((file) => sharp(join(folder, file)).resize(FILM.width).toBuffer()),
  );
  const delay = frames.map(() => FILM.frameMs);
  return sharp(frames, { join: { animated: true } }).gif({
    delay,
    dither: 0.4,
    interFrameMaxError: 12,
    effort: 5,
  });
}

script(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'fallback-electron': { type: 'boolean', default: false } },
  });
  const names: readonly string[] = positionals.length > 0 ? positionals : PICTURES;
  const unknown = names.find((name) => !PICTURES.some((picture) => picture === name));
  if (unknown) throw new ScriptError(`"${unknown}" is not a picture. Choose from: ${PICTURES.join(', ')}.`);

  const electron = await findTestElectron(values['fallback-electron']);
  buildApp();
  const raw = mkdtempSync(join(tmpdir(), 'scorched-pictures-'));
  try {
    runScriptOnElectronNode(electron, 'e2e/pictures/capture.ts', [raw, ...names]);
    mkdirSync(OUTPUT, { recursive: true });
    for (const name of names) {
      const isFilm = name === FILM.name;
      const file = join(OUTPUT, `${name}.${isFilm ? 'gif' : 'jpg'}`);
      const picture = isFilm ? await encodeFilm(join(raw, name)) : encodeStill(join(raw, `${name}.png`));
      const { size } = await picture.toFile(file);
      tell(`${file}: ${Math.round(size / 1000)} kB`);
    }
  } finally {
    rmSync(raw, { recursive: true });
  }
});
