import { kindOf } from '@shared/content/modes';
import type { RunResult, RunStats } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { everyRun, type StoredRun } from './runs';

type Cell = string | number | boolean | null;
type Column = [name: string, read: (run: StoredRun) => Cell];

/** Of a run that cannot be read, only its score is known. */
const ofResult = (name: string, read: (result: RunResult) => Cell, score?: 'rounds' | 'damage'): Column => [
  name,
  (run) => ('result' in run ? read(run.result) : score ? run.unread[score] : null),
];

const statistic = (name: keyof RunStats, score?: 'rounds' | 'damage'): Column =>
  ofResult(
    name,
    ({ stats: { [name]: value } }) =>
      typeof value === 'number' ? Math.round(value * 100) / 100 : value.join(' '),
    score,
  );

/** Scripts read these: add only at the end. */
const COLUMNS: Column[] = [
  ['id', ({ id }) => id],
  ['endedAt', ({ timestamp }) => new Date(timestamp).toISOString()],
  ofResult('mode', ({ setup }) => setup.mode),
  ofResult('challenge', ({ setup }) => setup.challenge),
  ofResult('seed', ({ setup }) => setup.seed),
  ['fixedSeed', ({ fixedSeed }) => fixedSeed],
  ['ranked', ({ board }) => board !== null],
  ofResult('commander', ({ setup }) => setup.commander),
  ofResult('cause', ({ cause }) => cause),
  ofResult('mutualDestruction', ({ mutual }) => mutual),
  statistic('roundsSurvived', 'rounds'),
  statistic('totalDamageDealt', 'damage'),
  ...(
    [
      'enemiesDestroyed',
      'shotsFired',
      'shotsHit',
      'hitRate',
      'moneyEarned',
      'biggestHit',
      'weaponsUsed',
      'nukesLaunched',
    ] as const
  ).map((name) => statistic(name)),
  ofResult('finalDifficulty', ({ finalDifficulty }) => finalDifficulty),
  ofResult('longestWinStreak', ({ longestWinStreak }) => longestWinStreak),
  ofResult('powers', ({ powers }) =>
    Object.entries(powers)
      .flatMap(([id, level]) => (level > 0 ? [`${id}:${level}`] : []))
      .join(' '),
  ),
  ofResult('rules', ({ setup }) => setup.rules),
  ['name', ({ name }) => name],
];

/** A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first. */
const FORMULA = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/;

function format(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Survival's runs. RFC 4180, oldest run first, with the byte-order mark that Excel needs to read it as UTF-8. */
export function* historyCsv(db: Database, onProgress: (share: number) => void): Generator<string> {
  yield `\ufeff${COLUMNS.map(([name]) => name).join()}\r\n`;
  for (const run of everyRun(db, onProgress))
    if (('result' in run ? kindOf(run.result.setup) : run.unread.kind) === 'survival')
      yield `${COLUMNS.map(([, read]) => format(read(run))).join()}\r\n`;
}
