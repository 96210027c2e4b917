// Records by name. They are counted from the stored matches, so an import or a recovery can never leave them wrong.
import { parseJson } from '@main/formats/packing';
import { matchResultSchema, matchSetupSchema } from '@shared/matchRun';
import { foldName, sidesOf } from '@shared/matchSetup';
import type { NameRecord } from '@shared/matchView';
import type { Database } from 'better-sqlite3';
import { z } from 'zod';

const { winners, standings } = matchResultSchema.shape;
const outcomeSchema = z.tuple([matchSetupSchema.shape.seats, standings, winners.min(1)]);

/** Oldest first, without those that were abandoned or cannot be read. */
const finishedMatches = (db: Database): z.infer<typeof outcomeSchema>[] =>
  db
    .prepare<[], string>(
      `SELECT json_extract(result, '$.setup.match.seats', '$.match.standings', '$.match.winners')
       FROM runs WHERE kind = 'versus' AND json_valid(result) ORDER BY id`,
    )
    .pluck()
    .all()
    .flatMap((text) => {
      const { data } = outcomeSchema.safeParse(parseJson(text));
      return data ? [data] : [];
    });

function rivalOf({ rivals }: NameRecord, name: string): NameRecord['rivals'][number] {
  const known = rivals.find((rival) => foldName(rival.name) === foldName(name));
  if (known) return Object.assign(known, { name });
  const rival = { name, wins: 0, losses: 0 };
  rivals.push(rival);
  return rival;
}

/** Most wins first. A name is shown as it was last written. */
export function readNameRecords(db: Database): NameRecord[] {
  const records = new Map<string, NameRecord>();
  for (const [seats, standings, winners] of finishedMatches(db)) {
    const sides = sidesOf(seats);
    const placeOf = (seat: number): number => standings[seat]?.place ?? seats.length;
    seats.forEach(({ name, computer }, seat) => {
      const before = records.get(foldName(name)) ?? { matches: 0, wins: 0, kills: 0, rivals: [] };
      const record: NameRecord = {
        name,
        isComputer: computer !== null,
        matches: before.matches + 1,
        wins: before.wins + Number(winners.includes(seat)),
        kills: before.kills + (standings[seat]?.kills ?? 0),
        rivals: before.rivals,
      };
      records.set(foldName(name), record);
      seats.forEach((other, otherSeat) => {
        if (sides[otherSeat] === sides[seat]) return;
        const rival = rivalOf(record, other.name);
        rival.wins += Number(placeOf(seat) < placeOf(otherSeat));
        rival.losses += Number(placeOf(seat) > placeOf(otherSeat));
      });
    });
  }
  for (const { rivals } of records.values()) rivals.sort((a, b) => b.wins + b.losses - a.wins - a.losses);
  return [...records.values()].sort((a, b) => b.wins - a.wins || b.kills - a.kills);
}
