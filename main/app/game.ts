import { emptyProgress, progressView, type Progress } from '@main/progress';
import { Refusal } from '@main/refusal';
import { viewOf } from '@main/sim';
import { readProgress, readSettings, writeDocument } from '@main/storage/documents';
import { dailyAttempts, readLifetime } from '@main/storage/runs';
import { hasSave, readSave, readSavedState, setSaveAside, type SavedRun } from '@main/storage/save';
import type { Storage } from '@main/storage/storage';
import type { Notice, Profile, Snapshot } from '@shared/ipc';
import type { Settings } from '@shared/settings';
import type { Host } from './host';
import { dailySetup } from './modes';
import { LiveRun } from './session/liveRun';
import { Projector, type Source } from './session/projector';

/** What the main process holds between requests: the player's data, and the run or replay on screen. */
export class Game {
  settings: Settings;
  /** During a run this may be ahead of what is stored, until the run's next save. */
  progress: Progress;
  projector: Projector | null = null;

  constructor(
    readonly storage: Storage,
    readonly host: Host,
  ) {
    this.settings = storage.read(readSettings);
    this.progress = this.storedProgress();
    storage.onWarning = () => {
      this.publish({ storageWarning: storage.warning });
    };
  }

  get run(): LiveRun | null {
    return this.projector?.source instanceof LiveRun ? this.projector.source : null;
  }

  requireNoRun(): void {
    if (this.run?.ended === false) throw new Refusal('Return to the main menu first.');
  }

  loadSave(): SavedRun | null {
    const saved = this.storage.read(readSave);
    // Looking at the profile sets a damaged save aside.
    if (!saved && this.storage.read(hasSave)) this.publishProfile();
    return saved;
  }

  profile(): Profile {
    const daily = dailySetup(Date.now());
    return {
      lifetime: this.storage.read(readLifetime),
      suspended: this.suspendedRun(),
      daily: { setup: daily, attempted: this.storage.read(dailyAttempts).includes(daily.seed) },
      progress: progressView(this.progress),
    };
  }

  publish(changes: Partial<Snapshot>): void {
    this.host.push({ type: 'snapshot', changes });
  }

  publishProfile(): void {
    this.publish({ profile: this.profile() });
  }

  notify(notice: Notice): void {
    this.host.push({ type: 'notice', notice });
  }

  changeSettings(settings: Settings): void {
    this.storage.write((db) => {
      writeDocument(db, 'settings', settings);
    });
    this.settings = settings;
    this.host.setFullscreen(settings.fullscreen);
    this.publish({ settings });
  }

  changeProgress(progress: Progress): void {
    if (progress === this.progress) return;
    this.progress = progress;
    if (this.run?.isKept) {
      this.run.save();
    } else {
      this.storage.write((db) => {
        writeDocument(db, 'progress', progress);
      });
    }
    this.publishProfile();
  }

  /** After the stored profile has been replaced. */
  reload(): void {
    this.progress = this.storedProgress();
    this.changeSettings(this.storage.read(readSettings));
    this.leave();
  }

  /** Puts a run or a replay on screen, in place of any other. */
  show(source: Source): void {
    this.suspend();
    this.projector = new Projector(source, {
      push: this.host.push,
      gameSpeed: () => this.settings.gameSpeed,
      fail: (error) => {
        this.fail(error);
      },
    });
    this.projector.cut();
    this.storage.announce(null);
    this.publishProfile();
  }

  /** Takes the run or replay off screen, without telling the renderer. */
  suspend(): void {
    this.run?.save();
    this.projector?.stop();
    this.projector = null;
  }

  leave(): void {
    this.suspend();
    this.publish({ session: null, view: null, profile: this.profile() });
  }

  pause(paused: boolean): void {
    if (paused) this.run?.save();
    this.projector?.pause(paused);
  }

  /** The player has switched to another window, or the computer is going to sleep. */
  lookAway(): void {
    this.projector?.hurry(false);
    if (this.run?.isRealTime && !this.run.waiting) this.pause(true);
  }

  /** The rules have thrown, so the run in memory may be half changed: go back to what is stored. */
  fail(error: unknown): void {
    this.host.report(error);
    this.projector?.stop();
    this.projector = null;
    this.progress = this.storedProgress();
    this.leave();
    this.notify({
      tone: 'warning',
      title: 'Something went wrong',
      text: 'Play had to stop. Your last save is safe, and the log file has the details.',
    });
  }

  close(): void {
    this.suspend();
    this.storage.close();
  }

  private suspendedRun(): Profile['suspended'] {
    const state = this.storage.read(readSavedState);
    if (state === 'damaged') {
      this.storage.write(setSaveAside);
      this.storage.announce(
        'Your suspended run could not be read, and has been set aside. Your scores are safe.',
      );
    }
    if (state === 'damaged' || state === null) return null;
    const { setup, round } = viewOf(state);
    return { setup, round: round.number };
  }

  private storedProgress(): Progress {
    return this.storage.read(readProgress) ?? emptyProgress();
  }
}
