// npx tsx main/storage/testing/freeze.ts
// Freezes a sample of each stored format, as the last step of a release that raises their versions. It replaces none.
import { constants, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROFILE_FORMAT } from '@main/formats/profile';
import { REPLAY_FORMAT } from '@main/formats/replay';
import { SAVE_VERSION } from '@main/formats/save';
import { encodeReplay } from '@main/formats/testing/files';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { listBackups } from '../backups';
import { writeDocument } from '../documents';
import { MIGRATIONS } from '../migrations';
import { readPackedSaves } from '../saves';
import { Storage } from '../storage';
import { exportProfile } from '../transfer';
import { botRun, ownerOf } from './botRun';

const fixture = (name, version, extension) =>
  join('main/storage/testing/fixtures', `${name}-${version}.${extension}`);
const create = (path, contents) => writeFileSync(path, contents, { flag: 'wx' });

async function freeze() {
  const folder = mkdtempSync(join(tmpdir(), 'scorched-freeze-'));
  const storage = new Storage(folder);
  const owner = ownerOf(storage);
  const play = (isDone) => botRun(owner, 'expert', 'frozen', isDone);

  // Each holds one run given up in round 2, a changed setting, and a suspended run with a shell in the air.
  const { run, recording } = play(({ round, phase }) => round.number === 2 && phase.kind === 'aim');
  run.command({ type: 'abandon' });
  play(({ battle }) => battle?.shells.length > 0);
  storage.write((db) => writeDocument(db, 'settings', { ...DEFAULT_SETTINGS, textSize: 'large' }));

  const { text } = await storage.read((db) => exportProfile(db, () => undefined));
  create(
    fixture('replay', REPLAY_FORMAT.version, 'scorchreplay'),
    encodeReplay({ result: run.view.phase.result, recording }),
  );
  create(fixture('profile', PROFILE_FORMAT.version, 'scorchprofile'), [...text].join(''));
  create(fixture('save', SAVE_VERSION, 'json.gz'), storage.read(readPackedSaves)[0].data);
  storage.close();
  copyFileSync(listBackups(folder)[0], fixture('database', MIGRATIONS.length, 'db'), constants.COPYFILE_EXCL);
  rmSync(folder, { recursive: true });
}

void freeze();
