import type { ItemId } from '@shared/content/items';
import { enemyFire, fire, hill, roll, use, type Scene } from '../scene';

const LEDGE = hill(330, 80, 30, 70);
const UNDERFOOT = { tint: 'amber', from: 40, to: 200 } as const;

export const ITEM_SCENES: Record<ItemId, Scene> = {
  shield: { acts: [use('shield'), enemyFire('missile')] },
  'heavy-shield': { player: { x: 120 }, acts: [use('heavy-shield'), enemyFire('mini-nuke')] },
  parachute: {
    still: ['blast', 20],
    relief: [LEDGE],
    player: { x: 320 },
    acts: [enemyFire('excavator', { at: 365 })],
  },
  'repair-kit': { player: { x: 160, health: 0.3 }, acts: [use('repair-kit')] },
  deflector: {
    still: ['shellStopped', 8],
    player: { x: 60 },
    foe: { x: 600 },
    acts: [use('deflector'), enemyFire('missile')],
  },
  'point-defence': { acts: [use('point-defence'), enemyFire('missile')] },
  decoy: { still: ['fired', 22], acts: [use('decoy'), enemyFire('missile')] },
  anchor: { relief: [LEDGE], player: { x: 310 }, acts: [use('anchor'), enemyFire('ram', { at: 335 })] },
  ward: { madness: 6, cracks: [UNDERFOOT], acts: [fire('basic'), use('ward'), fire('basic')] },

  fuel: { relief: [hill(260, 30, 140, 20)], acts: [use('fuel'), { do: 'drive', steps: 40 }] },
  teleport: {
    player: { x: 330 },
    foe: { x: 570 },
    cracks: [{ ...UNDERFOOT, from: 270, to: 400 }],
    acts: [use('teleport')],
  },
  'jump-jets': { relief: [hill(290, 100, 50, 40)], acts: [use('jump-jets')] },
  swap: { still: ['teleported', 6], cracks: [UNDERFOOT], acts: [use('swap'), fire('basic', { at: 170 })] },
  'tint-switch': {
    cracks: [{ ...UNDERFOOT, from: 240, to: 400 }],
    acts: [use('tint-switch'), fire('basic', { at: 320, tint: 'amber' })],
  },
  'wind-fan': { wind: -12, acts: [fire('basic'), use('wind-fan'), fire('basic')] },
  rangefinder: { still: ['itemUsed', 4], acts: [{ do: 'sight' }, use('rangefinder'), fire('basic')] },
  'loaded-die': {
    still: ['itemUsed', 4],
    acts: [roll('success', 'tentacle'), use('loaded-die'), fire('basic')],
  },
  sedative: { madness: 15, player: { x: 160 }, acts: [use('sedative')] },
};
