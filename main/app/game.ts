import { emptyProgress, progressView, type Progress } from '@main/progress';
import { Refusal } from '@main/refusal';
import { isAttempted } from '@main/storage/boards';
import { readProgress, readSettings, writeDocument } from '@main/storage/documents';
import { readLifetime } from '@main/storage/lifetime';
import { listSaves, setSaveAside } from '@main/storage/saves';
import type { Storage } from '@main/storage/storage';
import type { Notice, Profile, Push, Snapshot } from '@shared/ipc';
import { message, t } from '@shared/messages';
import type { Wording } from '@shared/messages/languages';
import type { RunSetup } from '@shared/run';
import type { Settings } from '@shared/settings';
import type { Host } from './host';
import { Jobs } from './jobs';
import { dailySetup, descentDailySetup } from './modes';
import { Broadcast, type Source } from './session/broadcast';
import { LiveRun } from './session/liveRun';

/** What the main process holds between requests: the player's data, and the run or replay on screen. */
export class Game {
  settings: Settings;
  wording: Wording;
  /** During a run this may be ahead of what is stored, until the run's next save. */
  progress: Progress;
  broadcast: Broadcast | null = null;
  readonly jobs: Jobs;
  private shownDaily = '';

  constructor(
    readonly storage: Storage,
    readonly host: Host,
  ) {
    this.jobs = new Jobs(host, storage);
    this.settings = storage.read(readSettings);
    this.wording = host.speak(this.settings.language);
    this.progress = this.storedProgress();
    storage.onWarning = () => {
      this.publish({ storageWarning: storage.warning });
    };
  }

  get run(): LiveRun | null {
    return this.broadcast?.source instanceof LiveRun ? this.broadcast.source : null;
  }

  requireNoRun(): void {
    if (this.run?.ended === false) throw new Refusal(message('app.leaveFirst'));
  }

  profile(): Profile {
    const daily = dailySetup(Date.now());
    const suspendedRuns = this.suspendedRuns();
    const [last] = suspendedRuns;
    const offer = (setup: RunSetup) => ({
      setup,
      attempted: this.storage.read((db) => isAttempted(db, setup)),
    });
    this.shownDaily = daily.seed;
    return {
      lifetime: this.storage.read(readLifetime),
      suspended: last ? { setup: last.setup, round: last.round } : null,
      suspendedRuns,
      daily: offer(daily),
      descentDaily: offer(descentDailySetup(Date.now())),
      progress: progressView(this.progress),
    };
  }

  publish(changes: Partial<Snapshot>): void {
    this.push({ type: 'snapshot', changes });
  }

  /** Call now and then, so that a menu left open over midnight shows the new day's Daily. */
  noticeTheDate(): void {
    if (dailySetup(Date.now()).seed !== this.shownDaily) this.publishProfile();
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
    const isNewLanguage = settings.language !== this.settings.language;
    this.settings = settings;
    this.host.setFullscreen(settings.fullscreen);
    if (isNewLanguage) {
      this.wording = this.host.speak(settings.language);
      this.publish({ settings, wording: this.wording, storageWarning: this.storage.warning });
      this.broadcast?.source.reword?.();
      this.broadcast?.update();
    } else {
      this.publish({ settings });
    }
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
    this.broadcast = new Broadcast(source, {
      push: (push) => this.push(push),
      gameSpeed: () => this.settings.gameSpeed,
      fail: (error) => {
        this.fail(error);
      },
    });
    this.broadcast.cut();
    this.storage.announce(null);
    this.publishProfile();
  }

  /** Takes the run or replay off screen, without telling the renderer. */
  suspend(): void {
    this.run?.save();
    this.broadcast?.stop();
    this.broadcast = null;
  }

  leave(): void {
    this.suspend();
    this.publish({ session: null, view: null, profile: this.profile() });
  }

  pause(paused: boolean): void {
    if (paused) this.run?.save();
    this.broadcast?.pause(paused);
  }

  /** The player has switched to another window, or the computer is going to sleep. */
  lookAway(): void {
    this.broadcast?.hurry(false);
    if (this.run?.needsWatching) this.pause(true);
  }

  /** The rules have thrown, so the run in memory may be half changed: go back to what is stored. */
  fail(error: unknown): void {
    this.host.report(error);
    this.broadcast?.stop();
    this.broadcast = null;
    this.progress = this.storedProgress();
    this.leave();
    this.notify({
      tone: 'warning',
      title: t('app.failedTitle'),
      text: t('app.failed'),
    });
  }

  close(): void {
    this.jobs.cancel();
    this.suspend();
    this.storage.close();
  }

  private push(push: Push): void {
    const session = push.type === 'snapshot' ? push.changes.session : undefined;
    // Someone playing by gamepad, or watching, touches nothing that the desktop notices.
    if (session !== undefined)
      this.host.keepAwake(!!session && !session.paused && !session.placing && !session.replay?.ended);
    this.host.push(push);
  }

  /** Looking at them sets a damaged one aside. */
  private suspendedRuns(): Profile['suspendedRuns'] {
    return this.storage.read(listSaves).flatMap(({ slot, snapshot }) => {
      if (typeof snapshot === 'object')
        return [{ slot, setup: snapshot.state.setup, round: snapshot.state.round }];
      if (snapshot === 'damaged') this.storage.write((db) => setSaveAside(db, slot));
      if (snapshot === 'damaged' || !this.broadcast)
        this.storage.announce(message(snapshot === 'damaged' ? 'storage.saveSetAside' : 'storage.saveNewer'));
      return [];
    });
  }

  private storedProgress(): Progress {
    return this.storage.read(readProgress) ?? emptyProgress();
  }
}
