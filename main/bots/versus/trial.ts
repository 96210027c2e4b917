// One whole match between bots, and the record that `npm run sim` prints of it.
import type { Command } from '@shared/commands';
import { COMPUTER_LEVELS, NO_HANDICAP, type MatchOptions, type MatchSetup } from '@shared/content/versus';
import type { GameEvent } from '@shared/events';
import type { MatchResult } from '@shared/matchRun';
import type { RunSetup } from '@shared/run';
import { checkValue } from '../../formats/state';
import { applyCommand, createRun, seatViewOf, tick, type RunState } from '../../sim';
import { standardSetup } from '../play';
import type { Bracket } from '../player/hand';
import { conclude } from '../player/thought';
import type { OnProgress } from '../series';
import { decide } from './computer';
import { personaOf, type MatchBot } from './levels';

export interface Fixture {
  /** By seat. */
  bots: readonly MatchBot[];
  /** The seats are dealt to the teams in turn. */
  teams?: number;
  options: MatchOptions;
}

export interface MatchTrial {
  seed: string;
  result: MatchResult;
  hash: string;
}

export function lineUpFor({ bots, teams = bots.length, options }: Fixture): MatchSetup {
  const seats = bots.map((bot, seat) => ({
    name: `${bot} ${seat}`,
    // The others are all experts with one habit changed.
    computer: COMPUTER_LEVELS.find((level) => level === bot) ?? 'expert',
    color: seat,
    badge: seat,
    team: (seat % teams) + teams < bots.length ? seat % teams : null,
    commander: 'gunner' as const,
    handicap: NO_HANDICAP,
  }));
  return { seats, options };
}

export const matchSetup = (seed: string, match: MatchSetup): RunSetup => ({
  ...standardSetup(seed),
  mode: 'versus',
  match,
});

function give(state: RunState, command: Command): GameEvent[] {
  const outcome = applyCommand(state, command);
  if (!outcome.ok) throw new Error(`The bot's ${JSON.stringify(command)} was refused: ${outcome.reason.id}`);
  return outcome.events;
}

/** One decision or one tick, with a bot in every seat. `brackets` is by seat, and is kept up to date. */
export function playMatchStep(
  state: RunState,
  bots: readonly MatchBot[],
  brackets: Record<number, Bracket>,
): GameEvent[] {
  if (!('seat' in state.phase)) return tick(state);
  const { seat } = state.phase;
  const { commands, bracket } = conclude(
    decide(personaOf(bots[seat] ?? 'regular'), seatViewOf(state), brackets[seat]),
  );
  if (bracket) brackets[seat] = bracket;
  return commands.flatMap((command) => give(state, command));
}

function playMatch(fixture: Fixture, seed: string): MatchTrial {
  const state = createRun(matchSetup(seed, lineUpFor(fixture)));
  const brackets = {};
  while (state.phase.kind !== 'gameOver') playMatchStep(state, fixture.bots, brackets);
  const result = state.phase.result.match;
  if (!result) throw new Error('The match has no result.');
  return { seed, result, hash: checkValue(state) };
}

export const playMatches = (
  fixture: Fixture,
  seeds: readonly string[],
  onProgress?: OnProgress,
): MatchTrial[] =>
  seeds.map((seed, index) => {
    const trial = playMatch(fixture, seed);
    onProgress?.(fixture.bots.join(' v '), index + 1, seeds.length);
    return trial;
  });

export const recordOf = ({ seed, result, hash }: MatchTrial): object => ({
  seed,
  winners: result.winners,
  scores: result.standings.map(({ score }) => score),
  rounds: result.rounds.map(({ winners, turns }) => ({ winners, turns })),
  hash,
});
