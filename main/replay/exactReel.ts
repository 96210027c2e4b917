import { createRun, isWaiting, viewOf } from '@main/sim';
import type { Command } from '@shared/commands';
import type { GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import type { Replay } from './recording';
import type { Reel } from './reel';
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
  readonly rounds: number[];
  private rerun: Rerun;
  private held = 0;

  constructor(
    private readonly replay: Replay,
    private readonly roundStarts: readonly Rerun[],
  ) {
    this.rerun = { state: createRun(replay.result.setup), position: 0 };
    this.view = viewOf(this.rerun.state);
    this.rounds = roundStarts.map((_, index) => index + 1);
  }

  get ended(): boolean {
    return isOver(this.rerun, this.replay.recording.entries);
  }

  tick(): GameEvent[] {
    const { entries } = this.replay.recording;
    const command = dueCommand(this.rerun, entries);
    if (command && isWaiting(this.rerun.state) && this.held++ < (BEATS[command.type] ?? BEAT)) return [];
    this.held = 0;
    const events = stepRerun(this.rerun, entries);
    this.view = viewOf(this.rerun.state);
    return events;
  }

  jump(round: number): void {
    this.rerun = structuredClone(this.roundStarts[round - 1] ?? this.rerun);
    this.view = viewOf(this.rerun.state);
    this.held = 0;
  }
}
