import { packRecording } from '@main/formats/replay';
import { advanceProgress, type Progress } from '@main/progress';
import { Refusal } from '@main/refusal';
import { recordCommand, recordOutcome } from '@main/replay/recording';
import { applyCommand, isWaiting, tick, viewOf } from '@main/sim';
import { addDailyAttempt, attemptOf, placeRun } from '@main/storage/boards';
import { writeDocument } from '@main/storage/documents';
import { writeReplay } from '@main/storage/replays';
import { addRun } from '@main/storage/runs';
import { deleteSave, writeSave, type SavedRun } from '@main/storage/saves';
import type { Storage } from '@main/storage/storage';
import type { Command } from '@shared/commands';
import { TICKS_PER_SECOND } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { Notice } from '@shared/ipc';
import { message, say } from '@shared/messages';
import type { Placing } from '@shared/records';
import { isDaily, isRecorded } from '@shared/content/modes';
import type { RunResult } from '@shared/run';
import type { RunView } from '@shared/view';
import type { Source } from './broadcast';
import { computerToDecide, Computers } from './computers';
import { matchSpeed } from './tempo';

/** A round that is skipped is played in slices of this length, at this speed, so that the window still answers. */
const SKIP = { sliceMs: 6, speed: 2, ticksPerView: 4 };

/** Whose run it is. */
export interface Owner {
  readonly storage: Storage;
  progress: Progress;
  notify(notice: Notice): void;
  publishProfile(): void;
}

/**
 * A run being played. Whatever a command or tick returns is already on disk, or follows from what is:
 * the rules are deterministic, so a save made as a shell is fired also fixes where it lands.
 */
export class LiveRun implements Source {
  view: RunView;
  ended = false;
  private placing: Placing | null = null;
  private savedAt: number;
  private readonly computers: Computers;
  private skipping = false;

  constructor(
    readonly slot: string,
    private readonly run: SavedRun,
    private readonly owner: Owner,
  ) {
    this.view = viewOf(run.state, say);
    this.savedAt = this.view.tick;
    if (run.state.match) run.brackets ??= {};
    this.computers = new Computers(run.state, run.brackets ?? {});
  }

  get status(): Source['status'] {
    return { placing: this.placing, replay: null };
  }

  get waiting(): boolean {
    return isWaiting(this.run.state) && !computerToDecide(this.run.state);
  }

  /** Time passes even while the player decides. */
  get isRealTime(): boolean {
    return this.view.clockRuns || !!this.view.match?.timer;
  }

  /** Left alone, it would play on to a turn that is then lost. */
  get needsWatching(): boolean {
    return (this.isRealTime || !!this.view.setup.match?.options.timer) && !this.waiting;
  }

  get isKept(): boolean {
    return !this.ended && isRecorded(this.view.setup);
  }

  speedAt(chosen: number): number {
    return this.skipping ? SKIP.speed : matchSpeed(this.view, chosen);
  }

  /** A person's. */
  command(command: Command): GameEvent[] {
    if (command.type !== 'abandon' && computerToDecide(this.run.state))
      throw new Refusal(message('match.refusal.computersTurn'));
    return this.give(command, true);
  }

  skipRound(): void {
    if (!this.view.match?.canSkip) throw new Refusal(message('match.refusal.noSkip'));
    this.skipping = true;
  }

  tick(): GameEvent[] {
    if (!this.skipping) return this.step();
    const until = performance.now() + SKIP.sliceMs;
    let events: GameEvent[];
    do events = this.step();
    while (!this.waiting && performance.now() < until);
    this.skipping = !this.waiting;
    // Only the table's own are heard.
    return this.skipping ? [] : events;
  }

  reword(): void {
    this.view = viewOf(this.run.state, say);
  }

  /** Progress holds counters of this run, so the two are only ever committed together. */
  save(): void {
    if (!this.isKept) return;
    this.owner.storage.writePlay((db) => {
      writeSave(db, this.slot, this.run);
      writeDocument(db, 'progress', this.owner.progress);
      if (this.run.board && isDaily(this.view.setup)) addDailyAttempt(db, attemptOf(this.view.setup));
    });
    this.savedAt = this.view.tick;
  }

  /** The player has put a name to a run, which may be this one. */
  sign(runId: number, name: string): void {
    if (this.placing?.runId === runId) this.placing = { ...this.placing, name };
  }

  private give(command: Command, mustSave: boolean): GameEvent[] {
    const { state, tape } = this.run;
    const outcome = applyCommand(state, command);
    if (!outcome.ok) throw new Refusal(outcome.reason);
    recordCommand(tape, state.tick, command);
    this.absorb(outcome.events, mustSave || this.waiting);
    return outcome.events;
  }

  /** A computer's commands follow from what is saved, so only its shots are worth a save. */
  private step(): GameEvent[] {
    const { state } = this.run;
    const level = computerToDecide(state);
    if (level)
      return this.computers
        .tick(level, !this.skipping)
        .flatMap((command) => this.give(command, command.type === 'fire' && !this.skipping));
    const events = tick(state);
    const isUnseen =
      this.skipping && events.length === 0 && state.tick % SKIP.ticksPerView !== 0 && !isWaiting(state);
    const due = this.isRealTime && state.tick - this.savedAt >= TICKS_PER_SECOND;
    if (!isUnseen) this.absorb(events, due || this.waiting);
    return events;
  }

  private absorb(events: GameEvent[], mustSave: boolean): void {
    this.view = viewOf(this.run.state, say);
    const result = events.find((event) => event.type === 'runEnded')?.result;
    if (this.isKept) {
      recordOutcome(this.run.tape, events, this.run.state, this.view);
      const { progress, notices } = advanceProgress(this.owner.progress, events, this.view);
      const hasMetMore = progress.descent !== this.owner.progress.descent;
      this.owner.progress = progress;
      if (result) this.finish(result);
      else if (mustSave || notices.length > 0) this.save();
      if (result || notices.length > 0 || hasMetMore) this.owner.publishProfile();
      for (const notice of notices) this.owner.notify(notice);
    }
    if (result) this.ended = true;
  }

  /** One transaction, so that a dead run stays dead and scores once. */
  private finish(result: RunResult): void {
    const { storage, progress } = this.owner;
    const { board, fixedSeed, tape } = this.run;
    const replay = packRecording(tape);
    this.placing = storage.writePlay((db) => {
      const finished = { timestamp: Date.now(), board, fixedSeed, name: progress.name, result };
      const id = addRun(db, finished);
      writeReplay(db, id, replay);
      writeDocument(db, 'progress', progress);
      deleteSave(db, this.slot);
      return placeRun(db, id, finished);
    });
    storage.backUpIfQuick();
  }
}
