// What is read from a series of matches.
import { sum } from '@shared/math';
import { median } from '../descent/figures';
import { percent, table } from '../report';
import type { Fixture, MatchTrial } from './trial';

export const winShare = (trials: readonly MatchTrial[], seat: number): number =>
  trials.filter(({ result }) => result.winners.includes(seat)).length / trials.length;

export const medianTurns = (trials: readonly MatchTrial[]): number =>
  median(trials.flatMap(({ result }) => result.rounds.map(({ turns }) => turns)));

/** Of the duels whose first round had a winner, the share that the other seat went on to win. */
export function comebackShare(trials: readonly MatchTrial[]): number {
  const decided = trials.flatMap(({ result }) => {
    const [first] = result.rounds[0]?.winners ?? [];
    return first === undefined ? [] : [Number(result.winners.includes(1 - first))];
  });
  return sum(decided) / decided.length;
}

export function matchesReport({ bots }: Fixture, trials: readonly MatchTrial[]): string {
  const rows = bots.map((bot, seat) => {
    const mean = (figure: 'score' | 'kills' | 'damage'): string =>
      (sum(trials.map(({ result }) => result.standings[seat]?.[figure] ?? 0)) / trials.length).toFixed(1);
    return [seat, bot, percent(winShare(trials, seat)), mean('score'), mean('kills'), mean('damage')];
  });
  const seats = table(['Seat', 'Bot', 'Wins', 'Mean score', 'Mean kills', 'Mean damage'], rows);
  return `${seats}\n\nMatches: ${trials.length}. Turns in the median round: ${medianTurns(trials)}.`;
}
