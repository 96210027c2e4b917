// Running totals, so that no screen has to read every run.
import type { LifetimeFigures, LifetimeStats } from '@shared/records';
import type { WeaponId } from '@shared/content/weapons';
import type { RunResult } from '@shared/run';
import type { Database } from 'better-sqlite3';
import { prepared } from './sqlite';

/** Sums stop here, so that no imported figure can overflow a column. */
const add = (column: string): string =>
  `${column} = min(${column} + excluded.${column}, ${Number.MAX_SAFE_INTEGER})`;

const ADD = {
  lifetime: `INSERT INTO lifetime VALUES (1, 1, :rounds, :damage, :kills, :rounds) ON CONFLICT DO UPDATE SET
    ${['runs', 'rounds', 'damage', 'kills'].map(add).join()}, best_round = max(best_round, :rounds)`,
  commander: `INSERT INTO commander_totals VALUES (:commander, 1, :rounds, :rounds, :damage) ON CONFLICT DO UPDATE SET
    ${['runs', 'rounds', 'damage'].map(add).join()}, best_round = max(best_round, :rounds)`,
  weapon: `INSERT INTO weapon_totals VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET ${['fired', 'hits', 'damage'].map(add).join()}`,
};

/** `result` is null when it cannot be read. */
export function countRun(
  db: Database,
  score: { rounds: number; damage: number },
  result: RunResult | null,
): void {
  prepared(db, ADD.lifetime).run({ ...score, kills: result?.stats.enemiesDestroyed ?? 0 });
  if (result) prepared(db, ADD.commander).run({ ...score, commander: result.setup.commander });
  if (!result?.ledger) return;
  const { fired, hits, damage } = result.ledger;
  const of = (counts: typeof hits, weapon: string): number =>
    Object.hasOwn(counts, weapon) ? (counts[weapon as WeaponId] ?? 0) : 0;
  for (const weapon of Object.keys(fired))
    prepared(db, ADD.weapon).run(weapon, of(fired, weapon), of(hits, weapon), of(damage, weapon));
}

export function readLifetime(db: Database): LifetimeStats {
  const row = db.prepare<[], Record<string, number>>('SELECT * FROM lifetime').get();
  const { runs = 0, rounds = 0, damage = 0, kills = 0, best_round: bestRound = 0 } = row ?? {};
  return {
    totalRuns: runs,
    totalRoundsPlayed: rounds,
    lifetimeDamage: damage,
    lifetimeEnemiesDestroyed: kills,
    bestRound,
    averageRounds: runs === 0 ? 0 : rounds / runs,
  };
}

export const readLifetimeFigures = (db: Database): LifetimeFigures => ({
  commanders: db
    .prepare<[], LifetimeFigures['commanders'][number]>(
      'SELECT commander, runs, rounds, best_round AS bestRound, damage FROM commander_totals ORDER BY runs DESC, commander LIMIT 100',
    )
    .all(),
  weapons: db
    .prepare<[], LifetimeFigures['weapons'][number]>(
      'SELECT * FROM weapon_totals ORDER BY fired DESC, weapon LIMIT 200',
    )
    .all(),
});
