// Matches made to order, and played in Node before they are played in the app.
import { matchSetup, playMatchStep } from '@main/bots/versus/trial';
import { createRun, viewOf, type RunState } from '@main/sim';
import { expect, type Locator } from '@playwright/test';
import type { Aim } from '@shared/ballistics';
import type { Command, CommandOf } from '@shared/commands';
import {
  NO_HANDICAP,
  PRESETS,
  type MatchOptions,
  type MatchSeat,
  type MatchSetup,
} from '@shared/content/versus';
import type { WeaponId } from '@shared/content/weapons';
import { DEVICES, giveBy, type Hands } from './devices';
import type { Game } from './game';
import { Rehearsal } from './rehearsal';
import { advance, findShot } from './scenes';

type Sitter = Pick<MatchSeat, 'name'> & Partial<MatchSeat>;

export const BRISK = { gameSpeed: 3, effectsQuality: 'low', hints: false } as const;
/** With a handicap of 50, one hit ends the match. */
export const FRAIL = { rounds: 1, health: 25 };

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

/** The nearest to where the turret already points, so that it takes few presses. */
export function harmlessShot(state: RunState, weapon: WeaponId = 'basic'): CommandOf<'fire'> {
  const view = viewOf(state);
  const { angle = 45, power = 60 } = view.battle?.tanks[view.player.tank]?.aim ?? {};
  for (let less = 3; less < power; less += 3) {
    const shot = { type: 'fire', weapon, angle, power: power - less } as const;
    if (!advance(structuredClone(state), shot).some(({ type }) => type === 'damaged')) return shot;
  }
  throw new Error('Every shot hurts someone.');
}

/** The name of the seat whose turn it is. */
export const turnCall = ({ page }: Game): Locator => page.locator('[data-hud] strong bdi');

export async function aimShown({ page }: Game): Promise<Aim> {
  const read = async (name: string): Promise<number> =>
    Number(await page.getByRole('slider', { name }).getAttribute('aria-valuenow'));
  return { angle: await read('Angle'), power: await read('Power') };
}

/** Waits until the app stands where the rehearsal does. */
export async function catchUp(game: Game, { state }: Rehearsal): Promise<void> {
  const wanted = viewOf(state);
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
