import { POWER_IDS } from '@shared/content/powers';
import { runStatsSchema } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { everyRun, type StoredRun } from './runs';

type Cell = string | number | boolean | null;

function statistic(value: number | string[]): Cell {
  return typeof value === 'number' ? Math.round(value * 100) / 100 : value.join(' ');
}

const COLUMNS: [name: string, read: (run: StoredRun) => Cell][] = [
  ['id', ({ id }) => id],
  ['endedAt', ({ timestamp }) => new Date(timestamp).toISOString()],
  ['mode', ({ result }) => result.setup.mode],
  ['challenge', ({ result }) => result.setup.challenge],
  ['seed', ({ result }) => result.setup.seed],
  ['fixedSeed', ({ fixedSeed }) => fixedSeed],
  ['ranked', ({ board }) => board !== null],
  ['commander', ({ result }) => result.setup.commander],
  ['cause', ({ result }) => result.cause],
  ['mutualDestruction', ({ result }) => result.mutual],
  ...runStatsSchema
    .keyof()
    .options.map((name): (typeof COLUMNS)[number] => [name, ({ result }) => statistic(result.stats[name])]),
  ['finalDifficulty', ({ result }) => result.finalDifficulty],
  ['longestWinStreak', ({ result }) => result.longestWinStreak],
  [
    'powers',
    ({ result: { powers } }) =>
      POWER_IDS.filter((id) => powers[id])
        .map((id) => `${id}:${powers[id] ?? 0}`)
        .join(' '),
  ],
];

/** A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first. */
const FORMULA = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/;

function format(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, oldest run first, with the byte-order mark that Excel needs to read it as UTF-8. */
export function historyCsv(db: Database): string {
  const lines = [COLUMNS.map(([name]) => name).join()];
  for (const run of everyRun(db)) lines.push(COLUMNS.map(([, read]) => format(read(run))).join());
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
