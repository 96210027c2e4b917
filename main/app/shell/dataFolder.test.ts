import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { claimDataFolder } from './dataFolder';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, writeFileSync: vi.fn(fs.writeFileSync) };
});
vi.mock('electron', () => ({
  app: { on: vi.fn(), setPath: vi.fn(), requestSingleInstanceLock: () => true },
}));

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'scorched-test-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

it('gives Chromium a folder that can be written, and leaves nothing in it', () => {
  expect(claimDataFolder(folder)).toBe(folder);
  expect(app.setPath).toHaveBeenLastCalledWith('userData', folder);
  expect(readdirSync(folder)).toEqual([]);
});

it('gives Chromium another folder when writing fails though the permissions allow it, as on Windows', () => {
  writeFileSync.mockImplementationOnce(() => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  });
  expect(claimDataFolder(folder)).toBe(folder);
  expect(app.setPath.mock.lastCall[1]).not.toBe(folder);
  const [, removeScratchFolder] = app.on.mock.lastCall;
  removeScratchFolder();
});
