import { readHistory, topScores } from '@main/storage/runs';
import type { Game } from '../game';
import type { Handlers } from '../gateway';

export const recordRequests = (game: Game) =>
  ({
    scores: (board) => game.storage.read((db) => topScores(db, board)),
    history: (query) => game.storage.read((db) => readHistory(db, query)),
  }) satisfies Partial<Handlers>;
