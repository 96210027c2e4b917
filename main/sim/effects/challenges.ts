import type { ChallengeId } from '@shared/content/challenges';
import { MOST_BLACK_DICE } from '@shared/content/madness';
import { scaleForce } from '../artillery/charge';
import type { Effect } from '../model/effect';
import { isIn } from '../model/ruleset';

export const CHALLENGE_EFFECTS: Record<ChallengeId, Effect> = {
  'naked-run': { modify: { wares: (wares, _, rules) => wares.filter((ware) => isIn(rules.items, ware)) } },
  'real-time': { modify: { clockRuns: () => true } },
  'glass-cannon': { modify: { charge: (charge) => scaleForce(charge, 2) } },
  'fault-line': { modify: { startingPressure: () => 0.5 } },
  gale: { modify: { gale: () => true } },
  'all-in': { modify: { fewestBlackDice: () => MOST_BLACK_DICE } },
  'meteor-shower': { modify: { setting: (setting) => ({ ...setting, weather: 'meteors' }) } },
  'rising-void': { modify: { setting: (setting) => ({ ...setting, weather: 'tide' }) } },
  'powder-keg': {
    modify: {
      setting: (setting) => ({
        ...setting,
        scenery: [...Array<'barrel'>(7).fill('barrel'), 'crate', 'crate'],
      }),
    },
  },
  'hall-of-mirrors': {
    modify: {
      setting: (setting) => ({
        ...setting,
        walls: 'spring',
        scenery: ['portal', 'portal', 'crystal', 'crystal'],
      }),
    },
  },
};
