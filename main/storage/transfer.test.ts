import { expect, it } from 'vitest';
import { emptyInMemory } from './migrations';
import { readReplay, writeReplay } from './replays';
import { finishedRun, openStorage, store } from './testing/samples';
import { exportProfile, importProfile } from './transfer';

const unwatched = () => undefined;

it('leaves out the oldest replays, never their runs, when they do not all fit', async () => {
  const storage = openStorage();
  for (const id of store(storage, finishedRun(1, 0), finishedRun(2, 0), finishedRun(3, 0)))
    storage.write((db) => writeReplay(db, id, { version: 1, data: Buffer.alloc(100, id) }));
  const { text, replaysLeftOut } = await storage.read((db) => exportProfile(db, unwatched, 200));
  expect(replaysLeftOut).toBe(1);
  const copy = emptyInMemory();
  expect(await importProfile(copy, Buffer.from([...text].join('')), unwatched)).toMatchObject({ runs: 3 });
  expect([1, 2, 3].map((id) => readReplay(copy, id)?.data[0])).toEqual([undefined, 2, 3]);
});

it('exports a run whose date is damaged in a file that can be imported', async () => {
  const storage = openStorage();
  store(storage, finishedRun(1, 0, { timestamp: -5 }), finishedRun(2, 0));
  const { text } = await storage.read((db) => exportProfile(db, unwatched));
  const preview = await importProfile(emptyInMemory(), Buffer.from([...text].join('')), unwatched);
  expect(preview).toMatchObject({ runs: 2 });
});
