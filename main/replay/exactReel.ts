import { createRun, isWaiting, viewOf, type RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import type { GameEvent } from '@shared/events';
import { say } from '@shared/messages';
import type { RunView } from '@shared/view';
import { entriesOf, type Entries } from './pages';
import type { Film, Mark, Reel } from './reel';
import { dueCommand, isOver, stepRerun, type Rerun } from './rerun';

/** Thinking time is not recorded, so the viewer is given this many ticks to take in what comes before. */
const BEAT = 30;
const BEATS: Partial<Record<Command['type'], number>> = {
  drive: 1,
  fire: 55,
  reroll: 45,
  levelUp: 90,
  continue: 90,
};

/** Plays a verified replay through the rules themselves. */
export class ExactReel implements Reel {
  view: RunView;
  private readonly entries: Entries;
  private rerun: Rerun;
  private held = 0;

  constructor({ result, pages }: Film) {
    this.entries = entriesOf(pages);
    this.rerun = { state: createRun(result.setup), position: 0 };
    this.view = viewOf(this.rerun.state, say);
  }

  get ended(): boolean {
    return isOver(this.rerun, this.entries);
  }

  get position(): number {
    return this.rerun.position;
  }

  tick(): GameEvent[] {
    const command = dueCommand(this.rerun, this.entries);
    const isSeen = this.view.phase.kind !== 'stocking';
    if (command && isSeen && isWaiting(this.rerun.state) && this.held++ < (BEATS[command.type] ?? BEAT))
      return [];
    this.held = 0;
    const events = stepRerun(this.rerun, this.entries);
    this.view = viewOf(this.rerun.state, say);
    return events;
  }

  jump({ state, position }: Mark): void {
    if (state) this.rerun = { state: JSON.parse(state) as RunState, position };
    this.view = viewOf(this.rerun.state, say);
    this.held = 0;
  }
}
