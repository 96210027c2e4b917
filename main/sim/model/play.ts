// What the rules pass each other, from the widest to the narrowest, and short ways to ask it what they ask most.
import { isDaily } from '@shared/content/modes';
import type { GameEvent } from '@shared/events';
import type { RunSetup } from '@shared/run';
import { bodyOf } from '../artillery/battlefield';
import { isAlive } from '../artillery/sides';
import { createStream, foldSeed, type Stream } from '../random';
import type { Battle, Body, Bout } from './battle';
import type { Mode } from './mode';
import type { Ruleset } from './ruleset';
import type { Kit, Seat } from './seat';
import type { Phase, RunState } from './state';

export interface Ruled {
  rules: Ruleset;
  state: RunState;
}

/** With the events of the tick or command under way. */
export interface Run extends Ruled {
  events: GameEvent[];
}

export interface Play extends Run {
  battle: Battle;
}

/** A battle, as one seat with a kit takes part in it. */
export interface Actor extends Play {
  seat: number;
  kit: Kit;
  bout: Bout;
  tank: Body;
  tankId: number;
}

export const modeOf = ({ rules, state }: Ruled): Mode => rules.modes[state.setup.mode];

export function seatOf(state: RunState, id: number): Seat {
  const seat = state.seats[id];
  if (!seat) throw new RangeError(`There is no seat ${id}.`);
  return seat;
}

export function kitOf(state: RunState, id: number): Kit {
  const { kit } = seatOf(state, id);
  if (!kit) throw new RangeError(`Seat ${id} has no kit.`);
  return kit;
}

export function playOf({ rules, state, events }: Run): Play {
  if (!state.battle) throw new Error(`There is no battle in the ${state.phase.kind} phase.`);
  return { rules, state, events, battle: state.battle };
}

export const isStanding = ({ bodies }: Battle, seat: number): boolean =>
  bodies.some((body) => body.seat === seat && body.vital && isAlive(body));

/** The body from which a seat fires: its first vital one that lives, or when it is out, its first. */
export function tankIdOf({ bodies }: Battle, seat: number): number {
  const living = bodies.findIndex((body) => body.seat === seat && body.vital && isAlive(body));
  return living >= 0 ? living : bodies.findIndex((body) => body.seat === seat);
}

export function actorOf(run: Run, seat: number): Actor {
  const { rules, state, events, battle } = playOf(run);
  const bout = battle.bouts[seat];
  if (!bout) throw new RangeError(`Seat ${seat} is not in this battle.`);
  const tankId = tankIdOf(battle, seat);
  return {
    rules,
    state,
    events,
    battle,
    seat,
    kit: kitOf(state, seat),
    bout,
    tank: bodyOf(battle, tankId),
    tankId,
  };
}

/** Living or not. */
export const actorsOf = (play: Play): Actor[] =>
  play.state.seats.map(({ kit }, seat) => kit && actorOf(play, seat)).filter((actor) => actor !== null);

export const standingActors = (play: Play): Actor[] =>
  actorsOf(play).filter(({ seat }) => isStanding(play.battle, seat));

export function waitFor(state: RunState, phase: Extract<Phase, { seat: number }>): void {
  state.phase = phase;
  state.focus = phase.seat;
}

export const pressureOf = ({ rules, battle }: Play): number =>
  Math.min(1, battle.clockMs / (battle.terms.roundMs ?? rules.tuning.clock.roundMs));

/** No typed seed reaches a Daily run's space. */
export function seededStream(setup: RunSetup, ...names: (string | number)[]): Stream {
  return createStream(isDaily(setup) ? 'daily' : 'typed', foldSeed(setup.seed), ...names);
}
