// Recordings of finished runs, kept packed. `main/replay` knows what is in them.
import type { Database } from 'better-sqlite3';

export interface PackedRecording {
  version: number;
  data: Uint8Array;
}

export function writeReplay(db: Database, runId: number, { version, data }: PackedRecording): void {
  db.prepare('REPLACE INTO replays VALUES (?, ?, ?)').run(runId, version, data);
}

export const readReplay = (db: Database, runId: number): PackedRecording | undefined =>
  db.prepare<[number], PackedRecording>('SELECT version, data FROM replays WHERE run_id = ?').get(runId);
