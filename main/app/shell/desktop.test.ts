import { dirname, join } from 'node:path';
import { dialog, powerSaveBlocker } from 'electron';
import { expect, it, vi } from 'vitest';
import { desktopHost } from './desktop';

vi.mock('./log', () => ({ report: vi.fn(), revealLog: vi.fn() }));
vi.mock('electron', () => ({
  app: { getPath: (name) => name },
  dialog: { showOpenDialog: vi.fn(async () => ({ canceled: true })), showSaveDialog: vi.fn() },
  powerSaveBlocker: { start: vi.fn(() => 0), stop: vi.fn() },
}));

const startOf = (shown) => shown.mock.lastCall[1].defaultPath;

it('looks for files where exports go', async () => {
  const host = desktopHost({}, () => true);
  await host.askWhatToOpen('profile');
  dialog.showSaveDialog.mockResolvedValue({ filePath: join('stick', 'backup') });
  await host.askWhereToSave('profile', 'mine');
  expect(startOf(dialog.showOpenDialog)).toBe(dirname(startOf(dialog.showSaveDialog)));

  await host.askWhatToOpen('profile');
  expect(startOf(dialog.showOpenDialog)).toBe('stick');
});

it('holds off the screen saver once, however often it is asked', () => {
  const host = desktopHost({}, () => true);
  for (const isWanted of [false, true, true, false, false]) host.keepAwake(isWanted);
  expect(powerSaveBlocker.start.mock.calls).toEqual([['prevent-display-sleep']]);
  expect(powerSaveBlocker.stop.mock.calls).toEqual([[0]]);
});
