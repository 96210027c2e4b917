// The Descent's running totals.
import type { DescentFigures } from '@shared/records';
import type { RunResult } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { prepared } from './sqlite';

type Subject = keyof DescentFigures;

const ADD = `INSERT INTO descent_totals VALUES (?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET
  tries = tries + 1, wins = wins + excluded.wins, best = max(best, excluded.best)`;

export function countDescent(db: Database, { setup, descent }: RunResult): void {
  if (!descent) return;
  const add = (subject: Subject, id: string, won: boolean, figure: number) =>
    prepared(db, ADD).run(subject, id, Number(won), figure);
  const won = descent.ending !== null;
  add('commanders', setup.commander, won, descent.score);
  for (const { id } of descent.relics) add('relics', id, won, descent.score);
  for (const fight of descent.fights)
    for (const id of new Set(fight.enemies)) add('foes', id, fight.won, fight.hullLost);
}

export function readDescentFigures(db: Database): DescentFigures {
  const rows = db.prepare<[Subject], DescentFigures[Subject][number]>(
    'SELECT id, tries, wins, best FROM descent_totals WHERE subject = ? ORDER BY tries DESC, id LIMIT 200',
  );
  return { commanders: rows.all('commanders'), relics: rows.all('relics'), foes: rows.all('foes') };
}
