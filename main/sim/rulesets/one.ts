// Ruleset 1, of version 1.0.0, as its differences from a newer one.
import type { Ruleset } from '../model/ruleset';
import { generateTerrain } from '../terrain/landscapes';

function amend<Id extends string, Row>(
  table: Record<Id, Row>,
  changes: NoInfer<Partial<Record<Id, Partial<Row>>>>,
): Record<Id, Row> {
  const amended = { ...table };
  for (const id of Object.keys(changes) as Id[]) amended[id] = { ...table[id], ...changes[id] };
  return amended;
}

export const rulesetOne = (newer: Ruleset): Ruleset => ({
  ...newer,
  id: 1,
  weapons: amend(newer.weapons, {
    basic: { damage: 17, radius: 36 },
    missile: { price: 750 },
    seeker: { price: 1400 },
    cluster: { price: 1700 },
    'air-strike': { price: 2200 },
    'siege-shell': { price: 1400 },
    beam: { price: 1500 },
    roller: { price: 1000 },
    'heavy-roller': { price: 1800 },
    digger: { price: 1000 },
    leapfrog: { price: 1100 },
    excavator: { price: 900 },
    sealant: { price: 900 },
    'fault-seed': { price: 600 },
    quake: { price: 1200 },
    'void-shell': { price: 1000 },
    'mini-nuke': { price: 4000 },
  }),
  items: amend(newer.items, {
    shield: { price: 800 },
    'heavy-shield': { price: 1900 },
    teleport: { price: 500 },
    sedative: { price: 1500 },
  }),
  enemies: amend(newer.enemies, {
    easy: { angleError: 12, powerError: 10, dice: 1 },
    medium: { angleError: 4, powerError: 4, windSense: 0.6, dice: 2 },
    hard: { dice: 2 },
    dummy: { angleError: 12, powerError: 10, dice: 1 },
  }),
  tuning: {
    ...newer.tuning,
    angles: { min: 0, max: 180 },
    arcTicks: 14,
    buriedRows: 0,
    whisperReach: 95,
    marksmanship: 0,
    trialsPerTick: 5,
    success: { damage: 0.35, radius: 0.03 },
  },
  layOut: (_, { landscape }, stream) => generateTerrain(landscape, stream),
  lingeringWrecks: true,
  roundsEachCell: true,
  pools: {
    landscapes: ['hills', 'canyon', 'mesa', 'peak', 'dunes', 'terraces'],
    walls: ['open', 'bounce', 'wrap'],
    relics: [],
    mods: [],
    events: [],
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
    challenges: ['naked-run', 'real-time', 'glass-cannon', 'fault-line', 'gale', 'all-in'],
  },
});
