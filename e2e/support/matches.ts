// Matches made to order, and played in Node before they are played in the app.
import { matchSetup, playMatchStep } from '@main/bots/versus/trial';
import { createRun, viewOf, type RunState } from '@main/sim';
import type { Command, CommandOf } from '@shared/commands';
import {
  NO_HANDICAP,
  PRESETS,
  type MatchOptions,
  type MatchSeat,
  type MatchSetup,
} from '@shared/content/versus';
import { expect } from '@playwright/test';
import { DEVICES, giveBy, type Hands } from './devices';
import type { Game } from './game';
import { nextDecision } from './player';
import { Rehearsal } from './rehearsal';
import { findShot } from './scenes';

type Sitter = Pick<MatchSeat, 'name'> & Partial<MatchSeat>;

export const lineUp = (sitters: Sitter[], options: Partial<MatchOptions> = {}): MatchSetup => ({
  seats: sitters.map((sitter, seat) => ({
    computer: null,
    color: seat,
    badge: seat,
    team: null,
    commander: 'gunner',
    handicap: NO_HANDICAP,
    ...sitter,
  })),
  options: { ...PRESETS.standard, ...options },
});

/** The first moment at which `isReached` holds, with bots in every seat until then. */
export function matchScene(
  seed: string,
  match: MatchSetup,
  isReached: (state: RunState) => boolean,
): RunState {
  const state = createRun(matchSetup(seed, match));
  const brackets = {};
  while (!isReached(state)) {
    if (state.phase.kind === 'gameOver') throw new Error('The match ended before that scene.');
    playMatchStep(state, [], brackets);
  }
  return state;
}

export const isPersonsTurn = (state: RunState): boolean => ['roll', 'aim'].includes(viewOf(state).phase.kind);

/** A Basic Shot that wrecks a foe, and hurts nobody on its own side. */
export const killingShot = (state: RunState): CommandOf<'fire'> =>
  findShot(state, (events) =>
    events.some(
      (event) =>
        event.type === 'shotResolved' &&
        event.report.killed &&
        event.report.selfDamage + event.report.allyDamage === 0,
    ),
  );

/** Waits until the app stands where the rehearsal does. */
export async function catchUp(game: Game, { state }: Rehearsal): Promise<void> {
  const wanted = viewOf(state);
  await nextDecision(game);
  await game.waitFor(
    ({ tick, phase, match }) =>
      tick === wanted.tick && phase.kind === wanted.phase.kind && match?.acting === wanted.match?.acting,
  );
}

/** Gives a command in the app and in its mirror, and waits for the next decision. */
export async function giveInMatch(
  game: Game,
  mirror: Rehearsal,
  command: Command,
  hands: Hands = DEVICES.keyboard(game),
): Promise<void> {
  const before = await game.view();
  const label = command.type === 'continue' ? 'Final Results' : /^(Done Shopping|Start Round)$/;
  if (command.type === 'continue' || command.type === 'startRound') {
    await expect(game.button(label)).toBeVisible();
    await hands.choose(game.button(label));
  } else await giveBy(hands, game, command);
  await game.waitFor((view) => view !== before);
  mirror.give(command);
  await catchUp(game, mirror);
}
