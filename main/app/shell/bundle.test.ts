import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { locateInBundle, ORIGIN } from './bundle';

const root = resolve('out/renderer');

it('finds a file of the bundle', () => {
  expect(locateInBundle(root, `${ORIGIN}/assets/a%20b.css?v=1`)).toEqual({
    path: join(root, 'assets', 'a b.css'),
    mediaType: 'text/css',
  });
});

it('keeps dot segments inside the bundle', () => {
  expect(locateInBundle(root, `${ORIGIN}/../../main/index.js`).path).toBe(join(root, 'main', 'index.js'));
});

it.each([
  `${ORIGIN}/..%2fmain%2findex.js`,
  `${ORIGIN}/..%2frenderer-twin/index.js`,
  `${ORIGIN}/%E0%A4%A.js`,
  `${ORIGIN}/.vite/licences.json`,
  `${ORIGIN}.other/index.html`,
])('refuses %s', (url) => {
  expect(locateInBundle(root, url)).toBeNull();
});
