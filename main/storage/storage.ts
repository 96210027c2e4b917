import { rmSync } from 'node:fs';
import { Refusal } from '@main/refusal';
import { message, say, type Message } from '@shared/messages';
import type { Database } from 'better-sqlite3';
import { backUp, deleteCopies } from './backups';
import { adoptDraftOverLarge, draftOf } from './files';
import { migrate } from './migrations';
import { databasePath, openDatabase, type Opened } from './open';
import { rescue } from './salvage';
import {
  copyTable,
  copyToMemory,
  isDamage,
  isDiskTrouble,
  isSmall,
  openDraft,
  tablesOf,
  type Readable,
} from './sqlite';

export const RETRY_MS = 5000;
/** Catching up rewrites every table, so a large database waits this many times as long as the last try took. */
const PATIENCE = 20;

type Use<Value> = (db: Database) => Value;

/**
 * The database, with its bad days hidden from play: a damaged file is recovered and the work done again, and
 * while the disk takes no writes a copy in memory stands in for it. What replaces the whole profile never
 * uses that copy: it reaches the disk, or is refused.
 */
export class Storage {
  /** Called when `warning` may have changed. */
  onWarning: () => void = () => undefined;

  private opened: Opened;
  private standIn: { db: Database; retry: NodeJS.Timeout } | null = null;
  private changedSinceBackup = false;
  private hasPlayed = false;

  constructor(
    readonly folder: string,
    private readonly report: (error: unknown) => void = () => undefined,
  ) {
    this.opened = openDatabase(folder, report);
  }

  get warning(): string | null {
    const warning = this.standIn ? message('storage.cannotSave') : (this.opened.problem ?? this.opened.news);
    return warning && say(warning);
  }

  private get isOnDisk(): boolean {
    return !this.standIn && !this.opened.problem;
  }

  /** For another thread to read. */
  get readable(): Readable {
    return this.isOnDisk ? databasePath(this.folder) : this.read((db) => db.serialize());
  }

  /** Where a database is made that is to replace this one. */
  get draft(): string {
    return draftOf(databasePath(this.folder));
  }

  /** Tells the player what was done about damage. Null once they have had time to read it. */
  announce(news: Message | null): void {
    const before = this.warning;
    this.opened.news = news;
    if (this.warning !== before) this.onWarning();
  }

  /** `query` may be run twice. */
  read<Value>(query: Use<Value>): Value {
    try {
      return query(this.standIn?.db ?? this.opened.db);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.report(error);
      this.recover();
      return query(this.standIn?.db ?? this.opened.db);
    }
  }

  /** From damage that has shown in use. Play that was only in memory is rescued too. */
  recover(): void {
    const { standIn, hasPlayed } = this;
    clearTimeout(standIn?.retry);
    this.standIn = null;
    this.reopen(true);
    if (!standIn) return;
    this.write((db) => rescue(standIn.db, db));
    this.hasPlayed = hasPlayed;
    standIn.db.close();
  }

  /** Commits `change` whole, and durably unless there is a warning. It may be run twice. */
  write<Value>(change: Use<Value>): Value {
    const commit: Use<Value> = (db) => db.transaction(change).immediate(db);
    this.changedSinceBackup = true;
    try {
      return this.read(commit);
    } catch (error) {
      if (!isDiskTrouble(error) || this.standIn) throw error;
      this.report(error);
      this.standIn = { db: copyToMemory(this.opened.db), retry: this.retryIn(RETRY_MS) };
      this.hasPlayed = false;
      this.onWarning();
      return commit(this.standIn.db);
    }
  }

  /** A write that it would hurt to lose. */
  writePlay<Value>(change: Use<Value>): Value {
    const value = this.write(change);
    this.hasPlayed = true;
    return value;
  }

  /** Whether quitting now would lose play, after one more try at saving it. */
  wouldLosePlay(): boolean {
    this.catchUp();
    return !this.isOnDisk && this.hasPlayed;
  }

  /** A large database would hold up the game, so it waits for `close`. */
  backUpIfQuick(): void {
    if (this.read(isSmall)) this.backUp();
  }

  requireDisk(): void {
    this.catchUp();
    if (!this.isOnDisk) throw new Refusal(message('storage.notWhileFailing'));
  }

  /** Makes the draft the database, in one step. */
  adoptDraft(): void {
    this.requireDisk();
    try {
      // A log that outlived its database would be played into the new one.
      const [checkpoint] = this.opened.db.pragma('wal_checkpoint(TRUNCATE)') as { busy: number }[];
      if (checkpoint?.busy) throw new Error('Another program is using the database.');
      this.opened.db.close();
      adoptDraftOverLarge(this.draft, databasePath(this.folder));
    } catch (error) {
      this.report(error);
      throw new Refusal(message('storage.noRoom'));
    } finally {
      this.reopen(false);
    }
  }

  /** Backups go too, or the next recovery would bring everything back. */
  erase(): void {
    this.requireDisk();
    try {
      const empty = openDraft(this.draft);
      try {
        migrate(empty);
      } finally {
        empty.close();
      }
    } catch (error) {
      this.report(error);
      this.dropDraft();
      throw new Refusal(message('storage.noRoom'));
    }
    this.adoptDraft();
    try {
      deleteCopies(this.folder);
    } catch (error) {
      this.report(error);
      this.announce(message('storage.backupsRemain', { folder: this.folder }));
    }
  }

  dropDraft(): void {
    if (!this.opened.problem) rmSync(this.draft, { force: true });
  }

  close(): void {
    if (!this.opened.db.open) return;
    this.catchUp();
    this.dropDraft();
    if (this.changedSinceBackup) this.backUp();
    this.closeConnections();
  }

  private backUp(): void {
    if (!this.isOnDisk) return;
    try {
      this.read((db) => backUp(db, this.folder, 'routine'));
      this.changedSinceBackup = false;
    } catch (error) {
      this.report(error);
    }
  }

  /** A timer, since it keeps time whatever is done to the clock. */
  private retryIn(ms: number): NodeJS.Timeout {
    return setTimeout(() => this.catchUp(), ms).unref();
  }

  private catchUp(): void {
    const { standIn, opened } = this;
    if (!standIn) return;
    clearTimeout(standIn.retry);
    const start = performance.now();
    try {
      opened.db.transaction(() => {
        for (const table of tablesOf(standIn.db)) copyTable(standIn.db, opened.db, table);
      })();
    } catch {
      standIn.retry = this.retryIn(Math.max(RETRY_MS, PATIENCE * (performance.now() - start)));
      return;
    }
    standIn.db.close();
    this.standIn = null;
    this.onWarning();
  }

  private reopen(isDamaged: boolean): void {
    this.closeConnections();
    this.opened = openDatabase(this.folder, this.report, isDamaged);
    this.onWarning();
  }

  private closeConnections(): void {
    clearTimeout(this.standIn?.retry);
    this.standIn?.db.close();
    this.standIn = null;
    this.opened.db.close();
  }
}
