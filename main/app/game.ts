import { emptyProgress, progressView, type Progress } from '@main/progress';
import { readProgress, readSettings, writeDocument } from '@main/storage/documents';
import { dailyAttempts, readLifetime } from '@main/storage/runs';
import type { Storage } from '@main/storage/storage';
import type { Notice, Profile, Snapshot } from '@shared/ipc';
import type { Settings } from '@shared/settings';
import type { Host } from './host';
import { dailySetup } from './modes';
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

  profile(): Profile {
    const daily = dailySetup(Date.now());
    return {
      lifetime: this.storage.read(readLifetime),
      suspended: null,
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
    this.storage.write((db) => {
      writeDocument(db, 'progress', progress);
    });
    this.publishProfile();
  }

  /** After the stored profile has been replaced. */
  reload(): void {
    this.progress = this.storedProgress();
    this.changeSettings(this.storage.read(readSettings));
    this.publishProfile();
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
  }

  /** Takes the run or replay off screen, without telling the renderer. */
  suspend(): void {
    this.projector?.stop();
    this.projector = null;
  }

  leave(): void {
    this.suspend();
    this.publish({ session: null, view: null, profile: this.profile() });
  }

  pause(paused: boolean): void {
    this.projector?.pause(paused);
  }

  /** The player has switched to another window, or the computer is going to sleep. */
  lookAway(): void {
    this.projector?.hurry(false);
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

  private storedProgress(): Progress {
    return this.storage.read(readProgress) ?? emptyProgress();
  }
}
