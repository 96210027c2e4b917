import { readdirSync, readFileSync } from 'node:fs';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { ITEM_IDS } from '@shared/content/items';
import { POWER_IDS } from '@shared/content/powers';
import { WEAPON_IDS } from '@shared/content/weapons';
import { DOMParser } from '@xmldom/xmldom';
import { expect, it } from 'vitest';

const FOLDER = 'assets/icons';
const EMBLEMS = ['meteor', 'tide', 'barrel', 'portal'];
const IDS = [...EMBLEMS, ...WEAPON_IDS, ...ITEM_IDS, ...POWER_IDS, ...COMMANDER_IDS];
/** No filters, which are slow without a GPU; no text, which would need a font; nothing that loads or runs. */
const ELEMENTS = ['svg', 'defs', 'linearGradient', 'stop', 'clipPath', 'g', 'path'];

const read = (id) => readFileSync(`${FOLDER}/${id}.svg`, 'utf8');

function parse(text) {
  const errorHandler = (_level, message) => expect.fail(message);
  return new DOMParser({ errorHandler }).parseFromString(text, 'image/svg+xml');
}

it('has one icon for each weapon, item, power, commander and emblem, and no two alike', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(IDS.map((id) => `${id}.svg`).sort());
  expect(new Set(IDS.map((id) => read(id).replaceAll(id, ''))).size).toBe(IDS.length);
});

it.each(IDS)('draws %s as a plain, whole 48 × 48 SVG', (id) => {
  const document = parse(read(id));
  expect(document.documentElement.namespaceURI).toBe('http://www.w3.org/2000/svg');
  expect(document.documentElement.getAttribute('viewBox')).toBe('0 0 48 48');

  const elements = Array.from(document.getElementsByTagName('*'));
  expect(elements.map(({ tagName }) => tagName).filter((name) => !ELEMENTS.includes(name))).toEqual([]);

  const paths = elements.filter(({ tagName }) => tagName === 'path');
  expect(paths.length).toBeGreaterThan(0);
  for (const path of paths) expect(path.getAttribute('d')).toMatch(/^M[-\d\s.,MLHVCSQTAZmlhvcsqtaz]+$/);

  for (const [, target] of read(id).matchAll(/url\(#?([^)]*)\)/g))
    expect(document.getElementById(target), target).not.toBeNull();
});
