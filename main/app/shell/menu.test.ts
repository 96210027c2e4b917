import { Menu } from 'electron';
import { expect, it, vi } from 'vitest';
import { addMenu } from './menu';

vi.mock('electron', () => ({
  app: { name: 'Game' },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
}));

it('gives macOS its Close, Full Screen and Quit, and no way to reload', () => {
  addMenu('darwin');
  const items = Menu.setApplicationMenu.mock.lastCall[0].flatMap(({ submenu }) => submenu);
  const roles = items.map(({ role }) => role);
  expect(roles).toEqual(expect.arrayContaining(['close', 'togglefullscreen', 'paste']));
  expect(roles).not.toContain('reload');
  expect(items).toContainEqual({ role: 'quit', label: 'Quit Game' });
});

it.each(['linux', 'win32'])('gives %s no menu', (platform) => {
  Menu.setApplicationMenu.mockClear();
  addMenu(platform);
  expect(Menu.setApplicationMenu).not.toHaveBeenCalled();
});
