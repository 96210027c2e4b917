import { chmodSync, copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sample } from '@main/formats/testing/samples';
import { emptyProgress } from '@main/progress';
import { createRun } from '@main/sim';
import { expect, it } from 'vitest';
import { backUp, BACKUPS_KEPT, listBackups } from './backups';
import { topScores } from './boards';
import { readProgress } from './documents';
import { databasePath } from './open';
import { prepareDataFolder } from './prepare';
import { readLifetime } from './lifetime';
import { listSaves, readSave } from './saves';
import { Storage } from './storage';
import {
  fillDisk,
  finishedRun,
  openStorage,
  setupOf,
  store,
  tamper,
  tempFolder,
  wreckTable,
} from './testing/samples';

/** One launch for each run, so each has a backup. */
function playSessions(folder, ...rounds) {
  for (const reached of rounds) {
    const storage = new Storage(folder);
    store(storage, finishedRun(reached, 0));
    storage.close();
  }
  return folder;
}

const hasSave = (db) => listSaves(db).length > 0;

const roundsOnBoard = (storage) =>
  storage.read((db) => topScores(db, 'standard').scores).map((entry) => entry.roundsSurvived);

const setAside = (folder) =>
  readdirSync(join(folder, 'damaged')).map((name) =>
    readFileSync(databasePath(join(folder, 'damaged', name))),
  );

it('keeps a few rolling backups', () => {
  const folder = playSessions(tempFolder(), 1, 2, 3, 4, 5, 6, 7);
  expect(listBackups(folder)).toHaveLength(BACKUPS_KEPT.routine);
  expect(listBackups(folder)[0]).toContain('000007');
});

it.each([
  ['overwritten', (folder) => writeFileSync(databasePath(folder), 'not a database'.repeat(99))],
  ['cut short', (folder) => truncateSync(databasePath(folder), 6000)],
  ['emptied', (folder) => truncateSync(databasePath(folder), 0)],
  ['damaged inside', (folder) => wreckTable(folder, 'runs')],
  ['missing a table', (folder) => tamper(folder, 'DROP TABLE lifetime')],
])('sets aside a database that was %s, restores the backup and says so', (_name, harm) => {
  const folder = playSessions(tempFolder(), 1, 2);
  harm(folder);
  const damaged = readFileSync(databasePath(folder));
  const storage = openStorage(folder);
  expect(storage.warning).toMatch(/damaged.*has been restored/);
  expect(roundsOnBoard(storage)).toEqual([2, 1]);
  expect(setAside(folder)).toEqual([damaged]);
});

it('passes over a damaged backup', () => {
  const folder = playSessions(tempFolder(), 1, 2);
  for (const path of [databasePath(folder), listBackups(folder)[0]]) truncateSync(path, 100);
  expect(roundsOnBoard(openStorage(folder))).toEqual([1]);
});

it('starts afresh, and says so, when there is no backup', () => {
  const folder = tempFolder();
  writeFileSync(databasePath(folder), 'not a database'.repeat(99));
  const storage = openStorage(folder);
  expect(storage.warning).toContain('no good backup');
  store(storage, finishedRun(4, 0));
  expect(roundsOnBoard(openStorage(folder))).toEqual([4]);
});

it('rescues the scores and the save that are newer than the backup', () => {
  const folder = playSessions(tempFolder(), 1);
  prepareDataFolder(folder, { runs: [finishedRun(2, 0), finishedRun(3, 0)], state: createRun(setupOf()) });
  wreckTable(folder, 'replays');
  const storage = openStorage(folder);
  expect(storage.warning).toContain('2 more runs were rescued');
  expect(roundsOnBoard(storage)).toEqual([3, 2, 1]);
  expect([storage.read(readLifetime).totalRuns, storage.read(hasSave)]).toEqual([3, true]);
});

it('rescues a save whose recording is beyond repair', () => {
  const folder = playSessions(tempFolder(), 1);
  prepareDataFolder(folder, { state: createRun(setupOf()) });
  wreckTable(folder, 'saved_entries');
  expect(openStorage(folder).read((db) => readSave(db, 'survival')).state.round).toBe(1);
});

it('rescues the runs on either side of one that can be read and not written', () => {
  const folder = playSessions(tempFolder(), 1);
  prepareDataFolder(folder, { runs: [2, 3, 4].map((rounds) => finishedRun(rounds, 0)) });
  tamper(
    folder,
    `CREATE TABLE loose AS SELECT * FROM runs; DROP TABLE runs; ALTER TABLE loose RENAME TO runs;
    UPDATE runs SET ended_at = 'never' WHERE id = 3; DROP TABLE lifetime`,
  );
  expect(roundsOnBoard(openStorage(folder))).toEqual([4, 2, 1]);
});

it('keeps the play that is only in memory when it meets damage there', () => {
  const storage = openStorage(playSessions(tempFolder(), 1));
  fillDisk(storage);
  store(storage, finishedRun(2, 0));
  expect(storage.warning).toMatch(/cannot|could not/i);
  storage.recover();
  expect(roundsOnBoard(storage)).toEqual([2, 1]);
});

it('keeps that play in memory when the disk is still full after the recovery', () => {
  const storage = openStorage(playSessions(tempFolder(), 1));
  fillDisk(storage);
  store(storage, finishedRun(2, 0));
  storage.onWarning = () => {
    storage.onWarning = () => undefined;
    fillDisk(storage);
  };
  storage.recover();
  expect(roundsOnBoard(storage)).toEqual([2, 1]);
  expect(storage.warning).toMatch(/cannot|could not/i);
});

it("does not bring back a backup's suspended run that has ended since", () => {
  const folder = tempFolder();
  prepareDataFolder(folder, { state: createRun(setupOf()) });
  playSessions(folder, 1);
  prepareDataFolder(folder, { runs: [finishedRun(2, 0)] });
  wreckTable(folder, 'saves');
  expect(openStorage(folder).read(hasSave)).toBe(false);
});

it('takes damaged achievements from the backup', () => {
  const folder = tempFolder();
  const progress = { ...emptyProgress(), earned: ['a feat'] };
  prepareDataFolder(folder, { progress });
  playSessions(folder, 1);
  tamper(folder, `UPDATE documents SET json = '{"earned":7}'`);
  expect(openStorage(folder).read(readProgress)).toEqual(progress);
});

it('recovers from damage that only shows in use, and still makes the write', () => {
  const folder = playSessions(tempFolder(), 1);
  const storage = openStorage(folder);
  wreckTable(folder, 'runs');
  store(storage, finishedRun(2, 0));
  expect(storage.warning).toContain('damaged');
  expect(roundsOnBoard(storage)).toEqual([2, 1]);
});

it('plays on in memory when the data folder cannot be made', () => {
  const inTheWay = join(tempFolder(), 'file');
  writeFileSync(inTheWay, '');
  const storage = openStorage(join(inTheWay, 'data'));
  store(storage, finishedRun(5, 0));
  storage.backUpIfQuick();
  expect(storage.warning).toContain('cannot write');
  expect(roundsOnBoard(storage)).toEqual([5]);
});

it.skipIf(process.platform === 'win32')(
  'shows what a read-only folder holds, warns, and leaves it as it was',
  () => {
    const folder = playSessions(tempFolder(), 1);
    const before = readFileSync(databasePath(folder));
    const user = process.geteuid();
    chmodSync(folder, 0o555);
    // Root ignores permissions.
    process.seteuid(user || 'nobody');
    try {
      const storage = new Storage(folder);
      store(storage, finishedRun(2, 0));
      expect(storage.warning).toContain('read-only');
      expect(roundsOnBoard(storage)).toEqual([2, 1]);
      storage.close();
    } finally {
      process.seteuid(user);
      chmodSync(folder, 0o755);
    }
    expect(readFileSync(databasePath(folder))).toEqual(before);
  },
);

it('rescues the runs and the save of a damaged database from release 1', () => {
  const folder = tempFolder();
  copyFileSync(sample('lived-in.db'), databasePath(folder));
  wreckTable(folder, 'replays');
  const storage = openStorage(folder);
  expect(storage.warning).toContain('14 runs were rescued');
  expect(storage.read(listSaves)).toMatchObject([{ snapshot: { state: { round: 2 } } }]);
});

it.each([
  [
    'is too large to be scanned',
    (folder) => {
      tamper(folder, 'INSERT INTO damaged_saves VALUES (0, 0, zeroblob(17000000))');
      wreckTable(folder, 'replays');
    },
  ],
  [
    'has lost its achievements',
    (folder) => tamper(folder, `UPDATE documents SET json = 'x' WHERE name = 'progress'`),
  ],
])('restores the backup of a damaged database from release 1 that %s', (_name, harm) => {
  const folder = tempFolder();
  copyFileSync(sample('lived-in.db'), databasePath(folder));
  const { earned } = tamper(folder, (db) => (backUp(db, folder, 'routine'), readProgress(db)));
  harm(folder);
  const storage = openStorage(folder);
  expect(storage.warning).toMatch(/damaged.*has been restored/);
  expect([storage.read(readLifetime).totalRuns, storage.read(readProgress).earned]).toEqual([14, earned]);
});

it('clears the drafts that a kill left behind', () => {
  const folder = playSessions(tempFolder(), 1);
  for (const draft of ['scorched.db.draft', 'backups/000002-routine.db.draft'])
    writeFileSync(join(folder, draft), 'half');
  openStorage(folder);
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.includes('draft'))).toEqual([]);
});

it('lets an unknown skin cost only itself', () => {
  const folder = tempFolder();
  const progress = { ...emptyProgress(), earned: ['a feat'] };
  prepareDataFolder(folder, {
    progress: { ...progress, loadout: { ...progress.loadout, skin: 'plaid', bonuses: false, hat: 'fez' } },
  });
  const storage = openStorage(folder);
  expect(storage.warning).toBeNull();
  expect(storage.read(readProgress)).toEqual({
    ...progress,
    loadout: { ...progress.loadout, bonuses: false },
  });
});
