import { FACES } from '@shared/content/madness';
import type { HeldDie, Symbols } from './dice';

type Odds = readonly { shown: Symbols; chance: number }[];

function withOneMore(odds: Odds, { faces }: HeldDie): Odds {
  const totals = new Map<string, { shown: Symbols; chance: number }>();
  for (const before of odds) {
    for (const face of faces.map((id) => FACES[id])) {
      const shown = {
        successes: before.shown.successes + face.successes,
        tentacles: before.shown.tentacles + face.tentacles,
        elders: before.shown.elders + face.elders,
      };
      const key = Object.values(shown).join();
      totals.set(key, { shown, chance: (totals.get(key)?.chance ?? 0) + before.chance / faces.length });
    }
  }
  return [...totals.values()];
}

const NO_DICE: Odds = [{ shown: { successes: 0, tentacles: 0, elders: 0 }, chance: 1 }];
/** Recut dice make ever more hands, so it is emptied now and then. */
const known = new Map<string, Odds>();
const MOST_KNOWN = 500;

/** Every total that a handful of dice can show, with its chance. */
export function oddsOf(hand: readonly HeldDie[]): Odds {
  const last = hand.at(-1);
  if (!last) return NO_DICE;
  const key = hand.map(({ faces }) => faces.join()).join(' ');
  const odds = known.get(key) ?? withOneMore(oddsOf(hand.slice(0, -1)), last);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(key, odds);
  return odds;
}
