import { CLOCK, CRACKS, GRID, RUPTURE, SEAL, TINTS, WHISPER_REACH } from '../content/cracks';
import { EFFECTS } from '../content/powers';
import { roundRules } from '../content/rounds';
import { TUNING } from '../content/tuning';
import { listOf, t } from '../messages';
import { rule, type Article } from './article';

const RANK_PER_ROUND = roundRules(2).rank - roundRules(1).rank;

const seconds = (ms: number): number => ms / 1000;

export const CRACK_ARTICLES = {
  cracks: {
    emblem: 'fault-seed',
    rules: () => [
      rule('cracks.tints', {
        cellSize: GRID.cellSize,
        tints: listOf(TINTS.map((tint) => t(`tints.${tint}`))),
        limit: CRACKS.limit,
      }),
      rule('cracks.roots', {
        roots: CRACKS.openingRoots,
        seconds: seconds(CRACKS.rootEveryMs),
        buried: TUNING.buriedRows,
        clearance: CRACKS.rootClearance,
      }),
      rule('cracks.rank', {
        cells: CRACKS.mostOpeningCells,
        first: roundRules(1).rank,
        rise: RANK_PER_ROUND,
        dormant: CRACKS.growthRank,
      }),
      rule('cracks.growth', {
        min: seconds(CRACKS.growthIntervalMs.min),
        max: seconds(CRACKS.growthIntervalMs.max),
        chance: CRACKS.spreadChance,
        perLevel: EFFECTS.spreadOffset(1),
      }),
    ],
  },
  seal: {
    emblem: 'sealant',
    rules: () => [rule('seal.tint'), rule('seal.seal'), rule('seal.reward', SEAL), rule('seal.safety')],
  },
  rupture: {
    emblem: 'quake',
    rules: () => [rule('rupture.rupture'), rule('rupture.damage', RUPTURE), rule('rupture.chains')],
  },
  pressure: {
    emblem: 'resonance',
    rules: () => [
      rule('pressure.whisper', { reach: WHISPER_REACH }),
      rule('pressure.pressure', { round: seconds(CLOCK.roundMs), exchange: seconds(CLOCK.exchangeMs) }),
      rule('pressure.overload'),
    ],
  },
} satisfies Record<string, Article>;
