import { runStatsSchema } from '@shared/run';
import { expect, it } from 'vitest';
import { historyCsv } from './csv';
import { finishedRun, openStorage, store } from './testing/samples';

function csvOf(run) {
  const storage = openStorage();
  store(storage, run);
  return storage.read((db) => [...historyCsv(db, () => undefined)].join(''));
}

it('has a column for every statistic, under a header that Excel reads as UTF-8', () => {
  const csv = csvOf(finishedRun(12, 1847));
  const [names, values, end] = csv
    .slice(1)
    .split('\r\n')
    .map((line) => line.split(','));
  expect([csv[0], end]).toEqual(['\ufeff', ['']]);
  expect(names).toEqual(expect.arrayContaining(Object.keys(runStatsSchema.shape)));
  expect(Object.fromEntries(names.map((name, index) => [name, values[index]]))).toMatchObject({
    endedAt: '2023-11-14T22:13:20.000Z',
    commander: 'gunner',
    cause: 'abandoned',
    roundsSurvived: '12',
    totalDamageDealt: '1847',
    powers: 'long-sight:1',
  });
});

it.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['=A1,"b"', `"'=A1,""b"""`],
  ['a;=1+1', '"a;=1+1"'],
  ['two\nlines', '"two\nlines"'],
  ['семя', 'семя'],
])('keeps the seed or name %j as text', (seed, cell) => {
  expect(csvOf(finishedRun(1, 0, { seed }))).toContain(`,${cell},`);
  expect(csvOf(finishedRun(1, 0, { name: seed }))).toContain(`,${cell}\r\n`);
});
