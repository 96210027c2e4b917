// npx tsx main/storage/testing/freeze.ts
// Freezes a sample of each stored format. Run it when a format's version is raised, and keep the older files.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeReplay, REPLAY_FORMAT } from '@main/replay/file';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { listBackups } from '../backups';
import { writeDocument } from '../documents';
import { MIGRATIONS } from '../migrations';
import { exportProfile, PROFILE_FORMAT } from '../profile';
import { readPackedSave, SAVE_VERSION } from '../save';
import { Storage } from '../storage';
import { botRun, ownerOf } from './botRun';

const FIXTURES = 'main/storage/testing/fixtures';
const folder = mkdtempSync(join(tmpdir(), 'scorched-freeze-'));
const storage = new Storage(folder);
const owner = ownerOf(storage);
const play = (isDone) => botRun(owner, 'expert', 'frozen', isDone);

// Each holds one run given up in round 2, a changed setting, and a suspended run with a shell in the air.
const { run, recording } = play(({ round, phase }) => round.number === 2 && phase.kind === 'aim');
run.command({ type: 'abandon' });
play(({ battle }) => battle?.shells.length > 0);
storage.write((db) => writeDocument(db, 'settings', { ...DEFAULT_SETTINGS, textSize: 'large' }));

mkdirSync(FIXTURES, { recursive: true });
const fixture = (name, version, extension) => join(FIXTURES, `${name}-${version}.${extension}`);
writeFileSync(
  fixture('replay', REPLAY_FORMAT.version, 'scorchreplay'),
  encodeReplay({ result: run.view.phase.result, recording }),
);
writeFileSync(fixture('profile', PROFILE_FORMAT.version, 'scorchprofile'), storage.read(exportProfile).text);
writeFileSync(fixture('save', SAVE_VERSION, 'json.gz'), storage.read(readPackedSave).data);
storage.close();
copyFileSync(listBackups(folder)[0], fixture('database', MIGRATIONS.length, 'db'));
rmSync(folder, { recursive: true });
