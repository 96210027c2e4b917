import type { ChallengeId } from '@shared/content/challenges';
import { MOST_BLACK_DICE } from '@shared/content/madness';
import type { Effect } from '../model/effect';
import { isIn } from '../model/ruleset';

export const CHALLENGE_EFFECTS: Record<ChallengeId, Effect> = {
  'naked-run': { modify: { wares: (wares, _, rules) => wares.filter((ware) => isIn(rules.items, ware)) } },
  'real-time': { modify: { clockRuns: () => true } },
  'glass-cannon': {
    modify: {
      charge: (charge) => ({
        ...charge,
        blastForce: charge.blastForce * 2,
        ruptureForce: charge.ruptureForce * 2,
        mostRuptureDamage: charge.mostRuptureDamage * 2,
      }),
    },
  },
  'fault-line': { modify: { startingPressure: () => 0.5 } },
  gale: { modify: { gale: () => true } },
  'all-in': { modify: { fewestBlackDice: () => MOST_BLACK_DICE } },
};
