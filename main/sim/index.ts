// The simulation, as all that drives it sees it. A run names its own ruleset, which is looked up here.
import type { Command } from '@shared/commands';
import type { GameEvent } from '@shared/events';
import type { Message, Say } from '@shared/messages/message';
import type { RunSetup } from '@shared/run';
import type { RunView } from '@shared/view';
import { playOf, type Run } from './model/play';
import { stateSchema, type RunState } from './model/state';
import { rulesetOf } from './rulesets';
import { fitsItsRuleset } from './rulesets/fit';
import { obey } from './run/commands';
import { createState } from './run/create';
import { tickBattle, waits } from './run/tick';
import { phaseView } from './view/phaseView';
import { runView } from './view/runView';

export { digestOf } from './digest';
export { hashState } from './hash';
export type { RunState } from './model/state';
export { hasRuleset, rulesetOf } from './rulesets';
export { isPlayable } from './rulesets/fit';

export const runStateSchema = stateSchema.refine(fitsItsRuleset, 'It does not fit its rules.');

export const runOf = (state: RunState): Run => ({ rules: rulesetOf(state.setup.rules), state, events: [] });

export const createRun = (setup: RunSetup): RunState => createState(rulesetOf(setup.rules), setup);

/** A refused command leaves the state exactly as it was. */
export function applyCommand(
  state: RunState,
  command: Command,
): { ok: true; events: GameEvent[] } | { ok: false; reason: Message } {
  const run = runOf(state);
  const reason = obey(run, command);
  return reason ? { ok: false, reason } : { ok: true, events: run.events };
}

/** True while only a command can move the run on. */
export const isWaiting = (state: RunState): boolean => waits(runOf(state));

/** Moves the run on by a sixtieth of a second, unless it is waiting. */
export function tick(state: RunState): GameEvent[] {
  const run = runOf(state);
  if (!waits(run)) tickBattle(playOf(run));
  return run.events;
}

/** As `viewOf`, but with the decision of a match's computer laid out for it, as a person's is for them. */
export function seatViewOf(state: RunState): RunView {
  return { ...viewOf(state), phase: phaseView(runOf(state), (objection) => objection?.id ?? null) };
}

/** All that a player may know. Without `say`, each refusal in it is its message's id. */
export const viewOf = (state: RunState, say: Say = ({ id }) => id): RunView => runView(runOf(state), say);
