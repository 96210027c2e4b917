// A match's options, as the effect that bears on every seat.
import type { Effect } from '../../model/effect';
import { waresIn } from './armoury';
import { noteBackdrop } from './highlights';
import { optionsOf } from './match';

export const MATCH_TERMS: Effect = {
  modify: {
    rollsDice: (_plain, _own, _rules, state) => optionsOf(state).dice,
    maddens: (_plain, _own, _rules, state) => optionsOf(state).dice,
    overloads: (_plain, _own, _rules, state) => optionsOf(state).cracks,
    freeWeapons: (_plain, _own, _rules, state) => optionsOf(state).arms === 'shop',
    wares: (_plain, _own, rules, state) => waresIn(rules, optionsOf(state)),
    crateWares: (_plain, _own, rules, state) => waresIn(rules, optionsOf(state)),
  },
  on: { fired: noteBackdrop },
};
