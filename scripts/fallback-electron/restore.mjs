// Makes a stock Electron of the unpacked carrier: puts back the two fuses that it changed, and adds a default app.
import { join } from 'node:path';
import { createPackage } from '@electron/asar';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';

const [dist] = process.argv.slice(2);

await flipFuses(join(dist, 'electron'), {
  version: FuseVersion.V1,
  [FuseV1Options.EnableNodeCliInspectArguments]: true,
  [FuseV1Options.LoadBrowserProcessSpecificV8Snapshot]: false,
});
await createPackage(join(import.meta.dirname, 'default_app'), join(dist, 'resources/default_app.asar'));
