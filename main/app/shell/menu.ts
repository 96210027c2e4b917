import { t } from '@shared/messages';
import type english from '@shared/messages/en.json';
import { app, Menu, type MenuItemConstructorOptions } from 'electron';

type Role = keyof typeof english.shell.menuItems;

/** Electron words its roles in English only. */
const items = (...groups: Role[][]): MenuItemConstructorOptions[] =>
  groups.flatMap((roles, index) => [
    ...(index > 0 ? [{ type: 'separator' as const }] : []),
    ...roles.map((role) => ({ role, label: t(`shell.menuItems.${role}`, { game: app.name }) })),
  ]);

/** Only macOS needs a menu: its shortcuts live there. */
export function addMenu(platform: NodeJS.Platform): void {
  if (platform !== 'darwin') return;
  const menus: MenuItemConstructorOptions[] = [
    { label: app.name, submenu: items(['about'], ['services'], ['hide', 'hideOthers', 'unhide'], ['quit']) },
    { label: t('shell.menus.file'), submenu: items(['close']) },
    { label: t('shell.menus.edit'), submenu: items(['undo', 'redo'], ['cut', 'copy', 'paste', 'selectAll']) },
    { label: t('shell.menus.view'), submenu: items(['togglefullscreen']) },
    { label: t('shell.menus.window'), role: 'window', submenu: items(['minimize', 'zoom'], ['front']) },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}
