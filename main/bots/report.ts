// Bot runs, set out for a person to read.
import { sum } from '@shared/math';
import type { RoundSummary } from '@shared/run';
import type { Series } from './series';
import { summarise } from './summary';
import type { Trial } from './trial';

const MOST_RUNS_LISTED = 20;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A Markdown table whose columns also line up in a terminal. */
export function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = [head, ...rows].map((row) => row.map(String));
  const widths = head.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...cells.slice(1)].map(line).join('\n');
}

export const speedOf = ({ trials, cpuSeconds }: Series): number =>
  Math.round(summarise(trials).gameSeconds / cpuSeconds);

export function seriesTable(all: readonly Series[]): string {
  const rows = all.map((series) => {
    const { median, mean, error, best, shotsPerRound, causes } = summarise(series.trials);
    const endings = causes.map(([cause, share]) => `${cause} ${percent(share)}`).join(', ');
    return [
      series.bot,
      series.commander ?? '',
      median,
      `${mean.toFixed(2)} ± ${error.toFixed(2)}`,
      best,
      shotsPerRound.toFixed(1),
      endings,
      `${speedOf(series)}×`,
    ];
  });
  return table(['Bot', 'Commander', 'Median', 'Mean', 'Best', 'Shots a round', 'Endings', 'Speed'], rows);
}

function roundsTable(trials: readonly Trial[]): string {
  const rows = Array.from({ length: summarise(trials).best }, (_, index) => {
    const played = trials.flatMap(({ result }) => result.rounds[index] ?? []);
    const mean = (figure: (round: RoundSummary) => number): string =>
      (sum(played.map(figure)) / played.length).toFixed(1);
    return [
      index + 1,
      played.length,
      mean((r) => r.shots),
      mean((r) => r.damageTaken),
      mean((r) => r.cracksSealed),
      mean((r) => r.cracksRuptured),
      mean((r) => r.madness),
    ];
  });
  return table(['Round', 'Runs', 'Shots', 'Damage taken', 'Seals', 'Ruptures', 'Madness'], rows);
}

const runsTable = (trials: readonly Trial[]): string =>
  table(
    ['Seed', 'Rounds', 'Ended by', 'Damage', 'Hash'],
    trials.map(({ seed, result, hash }) => [
      seed,
      result.stats.roundsSurvived,
      result.cause,
      result.stats.totalDamageDealt,
      hash,
    ]),
  );

export function seriesReport(series: Series): string {
  const { trials } = series;
  const listed = trials.length <= MOST_RUNS_LISTED ? [runsTable(trials)] : [];
  return [...listed, roundsTable(trials), seriesTable([series])].join('\n\n');
}
