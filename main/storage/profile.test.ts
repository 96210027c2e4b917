import { expect, it } from 'vitest';
import { decodeProfile, exportProfile } from './profile';
import { writeReplay } from './replays';
import { finishedRun, openStorage, store } from './testing/samples';

it('leaves out the oldest replays, never their runs, when they do not all fit', () => {
  const storage = openStorage();
  for (const id of store(storage, finishedRun(1, 0), finishedRun(2, 0), finishedRun(3, 0))) {
    storage.write((db) => writeReplay(db, id, { version: 1, data: Buffer.alloc(100, id) }));
  }
  const { text, replaysLeftOut } = storage.read((db) => exportProfile(db, 200));
  expect(replaysLeftOut).toBe(1);
  expect(decodeProfile(Buffer.from(text)).runs.map(({ replay }) => replay?.data[0])).toEqual([
    undefined,
    2,
    3,
  ]);
});
