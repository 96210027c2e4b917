import type { Payload } from '@shared/ipc';
import { HISTORY_PAGE_SIZE, type HistoryPage } from '@shared/records';
import type { Database } from 'better-sqlite3';
import { countRuns, selectRuns } from './runs';

const SORT_COLUMNS = { date: ['ended_at'], rounds: ['rounds', 'damage'], damage: ['damage'] };

/** Pages count from 0; one past the end gives the last. */
export function readHistory(
  db: Database,
  { page: wanted, sort, descending, kind = 'survival' }: Payload<'history'>,
): HistoryPage & { unread: number } {
  const total = countRuns(db, kind);
  const pageCount = Math.max(1, Math.ceil(total / HISTORY_PAGE_SIZE));
  const page = Math.min(wanted, pageCount - 1);
  const order = [...SORT_COLUMNS[sort], 'id']
    .map((column) => (descending ? `${column} DESC` : column))
    .join();
  // The inner query skips through an index alone; only the page's own rows are read.
  const rows = selectRuns(
    db,
    `WHERE id IN (SELECT id FROM runs WHERE kind = ? ORDER BY ${order} LIMIT ? OFFSET ?) ORDER BY ${order}`,
    kind,
    HISTORY_PAGE_SIZE,
    page * HISTORY_PAGE_SIZE,
  );
  const runs = rows.filter((run) => 'result' in run);
  return { runs, page, pageCount, total, unread: rows.length - runs.length };
}
