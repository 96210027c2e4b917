// `npm run sim -- --mode versus`.
import { parseArgs } from 'node:util';
import { NEWEST_RULES } from '@shared/content/modes';
import { PRESET_IDS, PRESETS, SEATS } from '@shared/content/versus';
import { firstProblem, matchProblems } from '@shared/matchSetup';
import { say } from '@shared/messages';
import { oneOf, seedsFrom } from '../options';
import type { OnProgress } from '../series';
import { versusBalance } from './balance';
import { matchesReport } from './figures';
import { MATCH_BOTS, type MatchBot } from './levels';
import { lineUpFor, playMatches, recordOf, type Fixture } from './trial';

const DEFAULT_RUNS = { play: 20, balance: 400 };

function countIn(flag: string, given: string, least: number, most: number): number {
  const value = /^\d+$/.test(given) ? Number(given) : NaN;
  if (value >= least && value <= most) return value;
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}, not "${given}".`);
}

function botsFor(players: number, given: readonly string[]): MatchBot[] {
  if (given.length !== 1 && given.length !== players)
    throw new Error(`Give --bot once for all ${players} seats, or once for each, not ${given.length} times.`);
  return Array.from({ length: players }, (_, seat) =>
    oneOf('bot', MATCH_BOTS, given[seat % given.length] ?? ''),
  );
}

/** Throws an error fit to print when the arguments make no sense. Returns what plays the task, and gives its output. */
export function versusTask(args: string[]): (onProgress?: OnProgress) => string {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const many = { type: 'string', multiple: true } as const;
  const ofOneSeries = { players: text, teams: text, preset: text, bot: many, json: flag };
  const { values } = parseArgs({
    args,
    options: { mode: text, rules: text, runs: text, from: text, seed: many, balance: flag, ...ofOneSeries },
  });
  oneOf('ruleset with Versus', [String(NEWEST_RULES)], values.rules ?? String(NEWEST_RULES));
  if (values.balance) {
    const stray = Object.keys(values).find((name) => name in ofOneSeries);
    if (stray) throw new Error(`--balance does not go with --${stray}.`);
    const seeds = seedsFrom(values, DEFAULT_RUNS.balance);
    return (onProgress) => versusBalance(seeds, onProgress);
  }
  const players = countIn('players', values.players ?? String(SEATS.fewest), SEATS.fewest, SEATS.most);
  const fixture: Fixture = {
    bots: botsFor(players, values.bot ?? ['regular']),
    teams: countIn('teams', values.teams ?? String(players), 1, players),
    options: PRESETS[oneOf('preset', PRESET_IDS, values.preset ?? 'standard')],
  };
  const problem = firstProblem(matchProblems(lineUpFor(fixture)));
  if (problem) throw new Error(say(problem));
  const seeds = seedsFrom(values, DEFAULT_RUNS.play);
  if (values.json) return () => JSON.stringify(playMatches(fixture, seeds).map(recordOf));
  return (onProgress) => matchesReport(fixture, playMatches(fixture, seeds, onProgress));
}
