// Recordings of finished runs, kept packed.
import type { PackedRecording } from '@main/formats/replay';
import type { Database } from 'better-sqlite3';
import { prepared } from './sqlite';

export function writeReplay(db: Database, runId: number, { version, data }: PackedRecording): void {
  prepared(db, 'REPLACE INTO replays VALUES (?, ?, ?)').run(runId, version, data);
}

export const readReplay = (db: Database, runId: number): PackedRecording | undefined =>
  db.prepare<[number], PackedRecording>('SELECT version, data FROM replays WHERE run_id = ?').get(runId);
