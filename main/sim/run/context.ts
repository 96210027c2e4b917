// Short ways to ask the state what the rules ask most.
import type { WareId } from '@shared/commands';
import { CHALLENGES, NO_TWISTS, type Twists } from '@shared/content/challenges';
import { CLOCK } from '@shared/content/cracks';
import { PLAYER_TANK } from '@shared/content/field';
import { roundRules, type RoundRules } from '@shared/content/rounds';
import type { GameEvent } from '@shared/events';
import type { RunSetup } from '@shared/run';
import { tankOf } from '../artillery/battlefield';
import { playerArmour } from '../artillery/charge';
import type { Armour } from '../artillery/shot';
import { createStream, foldSeed, type Stream } from '../random';
import type { Battle, Player, RunState, Tank } from '../state';
import { lessonRules } from '../training/rules';

/** A run in battle, and the events of the step being taken. */
export interface Play {
  state: RunState;
  battle: Battle;
  events: GameEvent[];
}

export function playOf(state: RunState, events: GameEvent[]): Play {
  if (!state.battle) throw new Error(`There is no battle in the ${state.phase.kind} phase.`);
  return { state, battle: state.battle, events };
}

export const isTraining = (state: RunState): boolean => state.setup.mode === 'training';

export const twistsOf = ({ challenge }: RunSetup): Twists =>
  challenge ? { ...NO_TWISTS, ...CHALLENGES[challenge].twists } : NO_TWISTS;

export const rulesOf = (state: RunState, round = state.round): RoundRules =>
  isTraining(state) ? lessonRules(round) : roundRules(round);

export const playerTank = (battle: Battle): Tank => tankOf(battle, PLAYER_TANK);

export const enemiesOf = (battle: Battle): Tank[] =>
  battle.tanks.filter((tank) => tank.controller.kind === 'ai');

export const pressureOf = (battle: Battle): number => Math.min(1, battle.clockMs / CLOCK.roundMs);

export const stockOf = (player: Player, ware: WareId): number => player.stock[ware] ?? 0;

/** By tank id: only the player has any. */
export const armourOf = ({ player }: RunState): Armour[] => [
  playerArmour(player.powers, stockOf(player, 'parachute') > 0),
];

export function changeStock(player: Player, ware: WareId, amount: number): void {
  player.stock[ware] = stockOf(player, ware) + amount;
}

/** No typed seed reaches a Daily run's space. */
export function seededStream({ mode, seed }: RunSetup, ...names: (string | number)[]): Stream {
  return createStream(mode === 'daily' ? 'daily' : 'typed', foldSeed(seed), ...names);
}
