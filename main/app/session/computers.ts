// A match's computers, played a little in each tick and at a pace that a person can follow.
import type { Bracket } from '@main/bots/player/hand';
import type { Thought } from '@main/bots/player/thought';
import { decide, type Decision } from '@main/bots/versus/computer';
import { personaOf } from '@main/bots/versus/levels';
import { seatViewOf, type RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import type { ComputerLevel } from '@shared/content/versus';

/** Once it has thought for this long, it stops until the next tick. How it is sliced changes no answer. */
const SLICE_MS = 1;

/** The ticks that are left for whatever came before each command to be seen. Thinking counts towards them. */
const BEATS: Partial<Record<Command['type'], number>> = {
  choose: 24,
  roll: 10,
  reroll: 26,
  useItem: 22,
  crackDown: 22,
  aim: 26,
  fire: 24,
  levelUp: 20,
};

/** Null unless the run waits for a computer. The table waits for whoever is watching. */
export function computerToDecide({ setup, phase }: RunState): ComputerLevel | null {
  if (!('seat' in phase) || phase.kind === 'roundComplete') return null;
  return setup.match?.seats[phase.seat]?.computer ?? null;
}

export class Computers {
  private thought: Thought<Decision> | null = null;
  private decision: Decision | null = null;
  private waited = 0;

  /** `brackets` is by seat. It is saved with the run, and kept up to date here. */
  constructor(
    private readonly state: RunState,
    private readonly brackets: Record<number, Bracket>,
  ) {}

  /** One tick of the computer whose decision it is. Returns the commands that are now due, which must be given. */
  tick(level: ComputerLevel, isPaced: boolean): Command[] {
    this.waited++;
    if (!this.decision) {
      this.think(level);
      return [];
    }
    const { commands, bracket } = this.decision;
    const beatOf = ({ type }: Command): number => (isPaced ? (BEATS[type] ?? 0) : 0);
    const early = commands.findIndex((command, index) => beatOf(command) > (index === 0 ? this.waited : 0));
    const due = commands.splice(0, early < 0 ? commands.length : early);
    if (due.length > 0) this.waited = 0;
    if (commands.length === 0) {
      if (bracket) this.brackets[this.state.focus] = bracket;
      this.decision = null;
    }
    return due;
  }

  private think(level: ComputerLevel): void {
    if (!this.thought) {
      // Taking in the view is a tick's work by itself.
      this.thought = decide(personaOf(level), seatViewOf(this.state), this.brackets[this.state.focus]);
      return;
    }
    const until = performance.now() + SLICE_MS;
    let step = this.thought.next();
    while (!step.done && performance.now() < until) step = this.thought.next();
    if (!step.done) return;
    this.decision = step.value;
    this.thought = null;
  }
}
