import { expect, test } from 'vitest';
import { faultsOf } from './contents';

const SQLITE = 'node_modules/better-sqlite3';
const sound = [
  'package.json',
  'out/main/index.js',
  'out/preload/index.js',
  'out/renderer/index.html',
  'out/renderer/assets/orbitron-abc.woff2',
  `${SQLITE}/lib/methods/backup.js`,
  `${SQLITE}/prebuilds/linux-x64.node`,
];

test('a package of only what runs, under 14 MB, has no faults', () => {
  expect(faultsOf(sound, 13_999_999, 'release')).toEqual([]);
});

test.each([
  'main/index.ts',
  'out/main/index.js.map',
  `${SQLITE}/deps/sqlite3/sqlite3.c`,
  `${SQLITE}/build/Release/better_sqlite3.node`,
  'node_modules/react/index.js',
])('%s is a stray', (file) => {
  expect(faultsOf([...sound, file], 0, 'release')).toContain(`${file} does not belong in it`);
});

test("another system's SQLite binary is a fault, and so is none", () => {
  expect(faultsOf([...sound, `${SQLITE}/prebuilds/win32-x64.node`], 0, 'release')).toEqual([
    'it has 2 SQLite binaries instead of one',
  ]);
  expect(faultsOf(sound.slice(0, -1), 0, 'release')).toEqual(['it has 0 SQLite binaries instead of one']);
});

test('14 MB is too much', () => {
  expect(faultsOf(sound, 14_000_000, 'release')).toEqual([expect.stringContaining('over the 14.0 MB limit')]);
});
