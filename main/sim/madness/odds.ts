import { DICE, FACES, type DieKind } from '@shared/content/madness';
import type { Symbols } from './dice';

type Odds = readonly { shown: Symbols; chance: number }[];

function withOneMore(odds: Odds, kind: DieKind): Odds {
  const totals = new Map<string, { shown: Symbols; chance: number }>();
  for (const before of odds) {
    for (const face of DICE[kind].map((id) => FACES[id])) {
      const shown = {
        successes: before.shown.successes + face.successes,
        tentacles: before.shown.tentacles + face.tentacles,
        elders: before.shown.elders + face.elders,
      };
      const key = Object.values(shown).join();
      totals.set(key, { shown, chance: (totals.get(key)?.chance ?? 0) + before.chance / DICE[kind].length });
    }
  }
  return [...totals.values()];
}

const known = new Map<string, Odds>([
  ['0,0', [{ shown: { successes: 0, tentacles: 0, elders: 0 }, chance: 1 }]],
]);

/** Every total that a handful of dice can show, with its chance. */
export function oddsOf(black: number, green: number): Odds {
  const key = `${black},${green}`;
  const odds =
    known.get(key) ??
    (green > 0 ? withOneMore(oddsOf(black, green - 1), 'green') : withOneMore(oddsOf(black - 1, 0), 'black'));
  known.set(key, odds);
  return odds;
}
