import { expect, test } from 'vitest';
import { summarise } from './summary';

const trial = (roundsSurvived, cause, shotsFired) => ({
  result: { cause, stats: { roundsSurvived, shotsFired } },
  ticks: 600,
});

test('sums a series of runs up', () => {
  const summary = summarise([
    trial(9, 'shell', 30),
    trial(2, 'madness', 10),
    trial(3, 'madness', 14),
    trial(2, 'madness', 10),
  ]);
  expect(summary).toMatchObject({
    runs: 4,
    median: 2.5,
    mean: 4,
    best: 9,
    shotsPerRound: 4,
    gameSeconds: 40,
  });
  expect(summary.error).toBeCloseTo(1.683, 3);
  expect(summary.deadliest).toEqual({ round: 2, share: 0.5 });
  expect(summary.causes).toEqual([
    ['madness', 0.75],
    ['shell', 0.25],
  ]);
});
