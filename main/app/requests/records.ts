import { historyCsv } from '@main/storage/csv';
import { readHistory, topScores } from '@main/storage/runs';
import type { Game } from '../game';
import type { Handlers } from '../gateway';
import { dateStamp, exportFile } from './exportFile';

const CSV_FILE = { name: 'Spreadsheet', extension: 'csv' };

export const recordRequests = ({ storage, host }: Game) =>
  ({
    scores: (board) => storage.read((db) => topScores(db, board)),
    history: (query) => storage.read((db) => readHistory(db, query)),
    exportHistory: () =>
      exportFile(host, CSV_FILE, `scorched-history-${dateStamp(Date.now())}`, () => storage.read(historyCsv)),
  }) satisfies Partial<Handlers>;
