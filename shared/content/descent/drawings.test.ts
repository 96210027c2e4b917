import { readFileSync } from 'node:fs';
import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { RIVAL_IDS } from './bestiary';
import { EVENT_IDS } from './events';
import { MOD_IDS } from './mods';
import { ENDING_IDS } from './tuning';

/** Filters are slow without a GPU, text would need a font, and the rest load or run something. */
const BARRED = ['filter', 'text', 'image', 'script', 'style', 'foreignObject'];
const errorHandler = (_level, message) => expect.fail(message);

test.each([
  ['mods', '48 48', MOD_IDS],
  ['foes', '48 48', RIVAL_IDS],
  ['events', '640 400', [...EVENT_IDS, 'camp', 'shop']],
  ['endings', '1280 720', ENDING_IDS],
])('assets/descent/%s has a whole, plain drawing of size %s for each', (folder, size, ids) => {
  for (const id of ids) {
    const text = readFileSync(`assets/descent/${folder}/${id}.svg`, 'utf8');
    const drawing = new DOMParser({ errorHandler }).parseFromString(text, 'image/svg+xml');
    expect(drawing.documentElement.getAttribute('viewBox'), id).toBe(`0 0 ${size}`);
    for (const tag of BARRED) expect(drawing.getElementsByTagName(tag), `${id}: ${tag}`).toHaveLength(0);
    for (const [, target] of text.matchAll(/(?:url\(|href=")#?([^)"]*)/g))
      expect(text, id).toContain(` id="${target}"`);
  }
});
