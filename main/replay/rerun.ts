import { checkValue } from '@main/formats/state';
import { applyCommand, isWaiting, tick, type RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import type { GameEvent } from '@shared/events';
import type { Entries } from './pages';

/** The rules did not do what the recording says that they did. */
export class Divergence extends Error {}

/** A place in a recording. It is plain data, so a copy is a bookmark. */
export interface Rerun {
  state: RunState;
  position: number;
}

export const isOver = ({ state, position }: Rerun, entries: Entries): boolean =>
  position >= entries.length && isWaiting(state);

export function dueCommand({ state, position }: Rerun, entries: Entries): Command | null {
  const entry = entries.at(position);
  return entry?.tick === state.tick && 'command' in entry ? entry.command : null;
}

function move(rerun: Rerun, entries: Entries): GameEvent[] {
  const command = dueCommand(rerun, entries);
  if (command) {
    const outcome = applyCommand(rerun.state, command);
    if (!outcome.ok) throw new Divergence(`the rules refuse its "${command.type}" command`);
    rerun.position++;
    return outcome.events;
  }
  const overdue = (entries.at(rerun.position)?.tick ?? Infinity) <= rerun.state.tick;
  if (overdue || isWaiting(rerun.state)) throw new Divergence('its commands are out of step with the run');
  return tick(rerun.state);
}

/** Applies the next command if it is due, and otherwise runs one tick. Tests each check value on the way. */
export function stepRerun(rerun: Rerun, entries: Entries): GameEvent[] {
  const events = move(rerun, entries);
  const entry = entries.at(rerun.position);
  if (entry?.tick === rerun.state.tick && 'check' in entry) {
    if (entry.check !== checkValue(rerun.state)) throw new Divergence('a check value does not match');
    rerun.position++;
  }
  return events;
}
