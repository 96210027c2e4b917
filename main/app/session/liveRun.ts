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
import { say } from '@shared/messages';
import type { Placing } from '@shared/records';
import { isDaily, isRecorded } from '@shared/content/modes';
import type { RunResult } from '@shared/run';
import type { RunView } from '@shared/view';
import type { Source } from './broadcast';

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

  constructor(
    readonly slot: string,
    private readonly run: SavedRun,
    private readonly owner: Owner,
  ) {
    this.view = viewOf(run.state, say);
    this.savedAt = this.view.tick;
  }

  get status(): Source['status'] {
    return { placing: this.placing, replay: null };
  }

  get waiting(): boolean {
    return isWaiting(this.run.state);
  }

  /** Time passes even while the player decides. */
  get isRealTime(): boolean {
    return this.view.clockRuns;
  }

  get isKept(): boolean {
    return !this.ended && isRecorded(this.view.setup);
  }

  command(command: Command): GameEvent[] {
    const outcome = applyCommand(this.run.state, command);
    if (!outcome.ok) throw new Refusal(outcome.reason);
    recordCommand(this.run.tape, this.view.tick, command);
    this.absorb(outcome.events, true);
    return outcome.events;
  }

  tick(): GameEvent[] {
    const events = tick(this.run.state);
    const due = this.isRealTime && this.run.state.tick - this.savedAt >= TICKS_PER_SECOND;
    this.absorb(events, due || this.waiting);
    return events;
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
      if (result ?? (notices.length > 0 || hasMetMore)) this.owner.publishProfile();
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
