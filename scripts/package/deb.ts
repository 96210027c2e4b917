// electron-builder downloads a tool to make a deb. This lays out the same package for dpkg-deb alone.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Configuration } from 'electron-builder';
import manifest from '../../package.json';
import { outputOf, run } from '../lib/script';
import { needPrograms } from '../lib/system-packages';

const { name } = manifest;
const ICONS = 'assets/app-icon';

/** electron-builder's own install scripts and AppArmor profile, so that both debs behave alike. */
const template = (file: string): string =>
  readFileSync(`node_modules/app-builder-lib/templates/linux/${file}.tpl`, 'utf8').replace(
    /\$\{(executable|sanitizedProductName)\}/g,
    name,
  );

const fields = (separator: string, values: Record<string, string | null | undefined>): string =>
  Object.entries(values)
    .map(([key, value]) => `${key}${separator}${value ?? ''}\n`)
    .join('');

const fileTypesOf = ({ fileAssociations }: Configuration) => [fileAssociations ?? []].flat();

function mimeInfo(config: Configuration): string {
  const types = fileTypesOf(config).map(
    ({ mimeType, ext, description }) =>
      `<mime-type type="${mimeType ?? ''}"><glob pattern="*.${String(ext)}"/><comment>${description ?? ''}</comment></mime-type>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">${types.join('')}</mime-info>
`;
}

function desktopEntry(config: Configuration): string {
  const { linux } = config;
  const entry = fields('=', {
    Type: 'Application',
    Comment: manifest.description,
    Exec: `/opt/${name}/${name} %U`,
    Icon: name,
    Terminal: 'false',
    StartupWMClass: name,
    Categories: linux?.category,
    MimeType: fileTypesOf(config)
      .map(({ mimeType }) => `${mimeType ?? ''};`)
      .join(''),
    ...linux?.desktop?.entry,
  });
  return `[Desktop Entry]\n${entry}`;
}

function control({ linux, deb }: Configuration, version: string, root: string): string {
  return fields(': ', {
    Package: name,
    // A tilde sorts before the release of the same number.
    Version: version.replace('-', '~'),
    Architecture: 'amd64',
    Section: deb?.packageCategory,
    Priority: 'optional',
    Maintainer: linux?.maintainer,
    Depends: deb?.depends?.join(', '),
    'Installed-Size': String(parseInt(outputOf('du', ['-sk', root]))),
    Description: `${linux?.synopsis ?? name} (test build)\n ${manifest.description}`,
  });
}

export function makeTestDeb(unpacked: string, version: string, config: Configuration): string {
  needPrograms('dpkg-deb');
  const root = join(dirname(unpacked), 'deb-root');
  const write = (path: string, content: string | Buffer, mode = 0o644): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
    chmodSync(join(root, path), mode);
  };

  cpSync(unpacked, join(root, 'opt', name), { recursive: true });
  write(`opt/${name}/resources/apparmor-profile`, template('apparmor-profile'));
  write(`usr/share/applications/${name}.desktop`, desktopEntry(config));
  write(`usr/share/mime/packages/${name}.xml`, mimeInfo(config));
  write(`usr/share/doc/${name}/copyright`, readFileSync('LICENSE'));
  for (const icon of readdirSync(ICONS)) {
    write(
      `usr/share/icons/hicolor/${icon.replace('.png', '')}/apps/${name}.png`,
      readFileSync(join(ICONS, icon)),
    );
  }
  write('DEBIAN/postinst', template('after-install'), 0o755);
  write('DEBIAN/postrm', template('after-remove'), 0o755);
  write('DEBIAN/control', control(config, version, root));
  // Whatever the builder's umask, every user must be able to play.
  run('chmod', ['-R', 'u+w,go-w,a+rX', root]);

  const deb = join(dirname(unpacked), `${name}-${version}-linux-amd64.deb`);
  // The lightest compression: this is made on every CI run, and never downloaded.
  outputOf('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z1', '--build', root, deb]);
  rmSync(root, { recursive: true });
  return deb;
}
