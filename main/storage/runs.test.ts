import { HISTORY_PAGE_SIZE } from '@shared/records';
import { describe, expect, it } from 'vitest';
import { placeRun, topScores } from './boards';
import { readHistory } from './history';
import { readLifetime, readLifetimeFigures } from './lifetime';
import { finishedRun, openStorage, store } from './testing/samples';

function storageWith(...runs) {
  const storage = openStorage();
  store(storage, ...runs);
  return storage;
}

describe('a board', () => {
  it('ranks by rounds, then damage, then who came first', () => {
    const storage = storageWith(
      finishedRun(12, 1847),
      finishedRun(15, 100),
      finishedRun(12, 1900),
      finishedRun(12, 1847),
    );
    expect(storage.read((db) => topScores(db, 'standard').scores).map(({ run }) => run.id)).toEqual([
      2, 3, 1, 4,
    ]);
  });

  it('holds the best ten, with every field of an entry', () => {
    const runs = Array.from({ length: 12 }, (_, index) => finishedRun(index + 1, 1847));
    Object.assign(runs[11].result, { finalDifficulty: 'hard', longestWinStreak: 11 });
    const scores = storageWith(...runs).read((db) => topScores(db, 'standard').scores);
    expect(scores.map((entry) => entry.roundsSurvived)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    expect(scores[0]).toMatchObject({
      rank: 1,
      totalDamage: 1847,
      timestamp: runs[11].timestamp,
      finalDifficulty: 'hard',
      longestWinStreak: 11,
    });
  });

  it('leaves out a damaged row, and no other', () => {
    const storage = storageWith(finishedRun(1, 0), finishedRun(2, 0));
    storage.write((db) => db.exec(`UPDATE runs SET result = '{"cut' WHERE id = 2`));
    expect(storage.read((db) => topScores(db, 'standard').scores)).toMatchObject([
      { rank: 2, roundsSurvived: 1 },
    ]);
  });
});

it.each([
  ['the first run', [], [3, 10], { rank: 1, newHighScore: true, previousBest: null }],
  ['a score of nothing', [], [1, 0], { rank: 1, newHighScore: false, previousBest: null }],
  ['more rounds', [[9, 900]], [12, 10], { rank: 1, newHighScore: true, previousBest: 9 }],
  ['more damage', [[9, 900]], [9, 901], { rank: 1, newHighScore: true, previousBest: 9 }],
  ['a tie', [[9, 900]], [9, 900], { rank: 2, newHighScore: false, previousBest: 9 }],
  [
    'the eleventh best',
    Array(10).fill([9, 900]),
    [1, 0],
    { rank: null, newHighScore: false, previousBest: 9 },
  ],
])('places %s', (_name, earlier, score, placing) => {
  const storage = storageWith(...earlier.map((each) => finishedRun(...each)));
  const [runId] = store(storage, finishedRun(...score));
  expect(storage.read((db) => placeRun(db, runId, { board: 'standard', name: '' }))).toEqual({
    runId,
    name: '',
    ...placing,
  });
});

it('keeps the six lifetime statistics', () => {
  expect(Object.values(openStorage().read(readLifetime))).toEqual([0, 0, 0, 0, 0, 0]);
  expect(storageWith(finishedRun(15, 2340), finishedRun(4, 312, { board: null })).read(readLifetime)).toEqual(
    {
      totalRuns: 2,
      totalRoundsPlayed: 19,
      lifetimeDamage: 2652,
      lifetimeEnemiesDestroyed: 17,
      bestRound: 15,
      averageRounds: 9.5,
    },
  );
});

it('keeps lifetime figures by commander and by weapon', () => {
  const runs = [finishedRun(3, 100), finishedRun(5, 200)];
  runs[0].result.ledger = {
    ...runs[0].result.ledger,
    fired: { basic: 4, mole: 1 },
    hits: { basic: 2 },
    damage: { basic: 100 },
  };
  runs[1].result.ledger = {
    ...runs[1].result.ledger,
    fired: { mole: 6 },
    hits: { mole: 5 },
    damage: { mole: 200 },
  };
  expect(storageWith(...runs).read(readLifetimeFigures)).toEqual({
    commanders: [{ commander: 'gunner', runs: 2, rounds: 8, bestRound: 5, damage: 300 }],
    weapons: [
      { weapon: 'mole', fired: 7, hits: 5, damage: 200 },
      { weapon: 'basic', fired: 4, hits: 2, damage: 100 },
    ],
  });
});

describe.each([
  ['date', (run) => run.timestamp],
  ['rounds', (run) => run.result.stats.roundsSurvived],
  ['damage', (run) => run.result.stats.totalDamageDealt],
])('the history by %s', (sort, key) => {
  const total = 2 * HISTORY_PAGE_SIZE + 3;
  const sample = () =>
    Array.from({ length: total }, (_, n) => finishedRun(n % 4, (n * 37) % 11, { timestamp: (n * 7) % 13 }));

  it.each([false, true])('shows every run once, in order (descending: %s)', (descending) => {
    const storage = storageWith(...sample());
    const pages = [0, 1, 99].map((page) => storage.read((db) => readHistory(db, { page, sort, descending })));
    const runs = pages.flatMap((page) => page.runs);
    expect(pages[2]).toMatchObject({ page: 2, pageCount: 3, total });
    expect(new Set(runs.map(({ id }) => id)).size).toBe(total);
    expect(runs.map(key)).toEqual(runs.map(key).sort((a, b) => (descending ? b - a : a - b)));
  });

  it('finds its page in an index, so that it stays quick however long it grows', () => {
    const plans = [];
    openStorage().read((db) => {
      const prepare = (sql) => {
        if (sql.includes('OFFSET'))
          plans.push(...db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all('survival', 1, 1));
        return db.prepare(sql);
      };
      readHistory({ prepare }, { page: 0, sort, descending: true });
    });
    const details = plans.map(({ detail }) => detail);
    expect(details).toContain(`SEARCH runs USING COVERING INDEX runs_by_${sort} (kind=?)`);
    expect(details.filter((detail) => detail.startsWith('SCAN'))).toEqual([]);
  });
});
