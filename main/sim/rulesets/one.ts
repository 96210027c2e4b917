// Ruleset 1, of version 1.0.0, as its differences from a newer one.
import type { Ruleset } from '../model/ruleset';
import { generateTerrain } from '../terrain/landscapes';

export const rulesetOne = (newer: Ruleset): Ruleset => ({
  ...newer,
  id: 1,
  tuning: { ...newer.tuning, angles: { min: 0, max: 180 }, arcTicks: 14 },
  layOut: (_, { landscape }, stream) => generateTerrain(landscape, stream),
  lingeringWrecks: true,
  pools: {
    landscapes: ['hills', 'canyon', 'mesa', 'peak', 'dunes', 'terraces'],
    walls: ['open', 'bounce', 'wrap'],
    // prettier-ignore
    wares: [
      'tracer', 'missile', 'siege-shell', 'seeker', 'roller', 'heavy-roller', 'digger', 'heavy-digger', 'leapfrog',
      'cluster', 'mirv', 'hydra', 'air-strike', 'napalm', 'beam', 'dirt-ball', 'rampart', 'excavator', 'sealant',
      'fault-seed', 'quake', 'void-shell', 'mini-nuke', 'nuke',
      'shield', 'heavy-shield', 'parachute', 'repair-kit', 'fuel', 'teleport', 'tint-switch', 'sedative',
    ],
    powers: [
      'gunnery',
      'plating',
      'steady-nerve',
      'field-repair',
      'slow-cracks',
      'crack-matcher',
      'crack-down',
    ],
  },
});
