// Plays in Node first, so that a test knows what to type and what must come of it, however the rules are tuned.
import { rulesetOf, viewOf, type RunState } from '@main/sim';
import type { Command, CommandOf } from '@shared/commands';
import type { WeaponId } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import { advance, findShot } from './scenes';

export class Rehearsal {
  readonly commands: Command[] = [];
  private readonly events: GameEvent[] = [];
  readonly state: RunState;

  constructor(start: RunState) {
    this.state = structuredClone(start);
  }

  give(...commands: Command[]): void {
    for (const command of commands) {
      this.commands.push(command);
      this.events.push(...advance(this.state, command));
    }
  }

  hasSeen(type: GameEvent['type']): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** Rolls `black` dice and fires what `shoot` says, turn after turn, until the round or the run is over. */
  fight(black: number, shoot: (state: RunState) => CommandOf<'fire'>): void {
    for (;;) {
      const { phase } = viewOf(this.state);
      if (phase.kind === 'roll') this.give({ type: 'roll', black });
      else if (phase.kind === 'aim') this.give(shoot(this.state));
      else if (phase.kind === 'enemyRoll') this.give({ type: 'acceptRoll' });
      else if (phase.kind === 'levelUp') this.give({ type: 'levelUp', power: phase.choices[0] ?? 'gunnery' });
      else return;
    }
  }
}

/** A shot that takes most of the weapon's damage off the enemy, or kills it. */
export const goodHit = (state: RunState, weapon: WeaponId): CommandOf<'fire'> =>
  findShot(
    state,
    (events) =>
      events.some(
        (event) =>
          event.type === 'shotResolved' &&
          event.report.seat === state.focus &&
          event.report.selfDamage === 0 &&
          (event.report.killed ||
            event.report.damage >= 0.75 * rulesetOf(state.setup.rules).weapons[weapon].damage),
      ),
    weapon,
  );

const MOST_SEEDS = 100;

/** The first plan that `rehearse` finds. It gives up on a seed by returning null, or on a refusal or an impossible shot. */
export function searchSeeds<Plan>(rehearse: (seed: string) => Plan | null): Plan {
  let cause: unknown;
  for (let attempt = 1; attempt <= MOST_SEEDS; attempt++) {
    try {
      const plan = rehearse(`rehearsal ${attempt}`);
      if (plan) return plan;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error('No seed gives the play that this test needs.', { cause });
}
