import { Refusal } from '@main/refusal';
import type { Database } from 'better-sqlite3';
import { backUp, deleteBackups, type BackupKind } from './backups';
import { openDatabase, type Opened } from './open';
import { copyTable, copyToMemory, emptyTables, isDamage, isDiskTrouble, isSmall, tablesOf } from './sqlite';

/** Catching up rewrites every table, so it is not tried at every command. */
export const RETRY_MS = 5000;

const CANNOT_SAVE =
  'The game cannot save: the disk is full or cannot be written to. Your last good save is safe. Play goes on, and will be saved as soon as that is possible.';

type Use<Value> = (db: Database) => Value;

/**
 * The database, with its bad days hidden: a damaged file is recovered and the work done again, and
 * while the disk takes no writes a copy in memory stands in for it.
 */
export class Storage {
  /** Called when `warning` may have changed. */
  onWarning: () => void = () => undefined;

  private opened: Opened;
  private standIn: { db: Database; retryAt: number } | null = null;
  private changedSinceBackup = false;

  constructor(
    private readonly folder: string,
    private readonly report: (error: unknown) => void = () => undefined,
  ) {
    this.opened = openDatabase(folder, report);
  }

  get warning(): string | null {
    return this.standIn ? CANNOT_SAVE : (this.opened.problem ?? this.opened.news);
  }

  /** Tells the player what was done about damage. Null once they have had time to read it. */
  announce(news: string | null): void {
    if (this.opened.news === news) return;
    this.opened.news = news;
    this.onWarning();
  }

  /** `query` may be run twice. */
  read<Value>(query: Use<Value>): Value {
    try {
      return query(this.standIn?.db ?? this.opened.db);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.report(error);
      this.closeConnections();
      this.opened = openDatabase(this.folder, this.report, true);
      this.onWarning();
      return query(this.opened.db);
    }
  }

  /** Commits `change` whole, and durably unless there is a warning. It may be run twice. */
  write<Value>(change: Use<Value>): Value {
    const commit: Use<Value> = (db) => db.transaction(change).immediate(db);
    this.changedSinceBackup = true;
    try {
      const value = this.read(commit);
      if (this.standIn && Date.now() >= this.standIn.retryAt) this.catchUp();
      return value;
    } catch (error) {
      if (!isDiskTrouble(error) || this.standIn) throw error;
      this.report(error);
      this.standIn = { db: copyToMemory(this.opened.db), retryAt: Date.now() + RETRY_MS };
      this.onWarning();
      return commit(this.standIn.db);
    }
  }

  /** False when no backup could be made. */
  backUp(kind: BackupKind): boolean {
    if (this.standIn || this.opened.problem) return false;
    try {
      this.read((db) => {
        backUp(db, this.folder, kind);
      });
      if (kind === 'routine') this.changedSinceBackup = false;
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** A large database would hold up the game, so it waits for `close`. */
  backUpIfQuick(): void {
    if (this.read(isSmall)) this.backUp('routine');
  }

  /** Backups go too, or the next recovery would bring everything back. */
  erase(): void {
    if (this.standIn || this.opened.problem)
      throw new Refusal('Nothing can be erased while the game cannot save.');
    this.write(emptyTables);
    deleteBackups(this.folder);
    this.read((db) => db.exec('VACUUM').pragma('wal_checkpoint(TRUNCATE)'));
  }

  close(): void {
    this.catchUp();
    if (this.changedSinceBackup) this.backUp('routine');
    this.closeConnections();
  }

  private catchUp(): void {
    const { standIn, opened } = this;
    if (!standIn) return;
    try {
      opened.db.transaction(() => {
        for (const table of tablesOf(standIn.db)) copyTable(standIn.db, opened.db, table);
      })();
    } catch {
      standIn.retryAt = Date.now() + RETRY_MS;
      return;
    }
    standIn.db.close();
    this.standIn = null;
    this.onWarning();
  }

  private closeConnections(): void {
    this.standIn?.db.close();
    this.standIn = null;
    this.opened.db.close();
  }
}
