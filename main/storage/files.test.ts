import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { isHeld, replaceWithText } from './files';
import { tempFolder } from './testing/samples';

vi.mock('node:fs', { spy: true });
afterEach(() => vi.unstubAllGlobals());

const held = Object.assign(new Error('held'), { code: 'EPERM' });

it('on Windows, tries a rename again while a scanner holds the file', () => {
  const path = join(tempFolder(), 'export');
  vi.stubGlobal('process', Object.create(process, { platform: { value: 'win32' } }));
  vi.mocked(renameSync).mockImplementationOnce(() => {
    throw held;
  });
  replaceWithText(path, ['whole']);
  expect([readFileSync(path, 'utf8'), isHeld(held)]).toEqual(['whole', true]);
});
