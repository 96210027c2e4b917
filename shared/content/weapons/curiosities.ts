// The weapons that each have a trick of their own.
import { weapon } from './weapon';

export const CURIOSITIES = {
  'gambit': weapon({ family: 'occult', damage: 11, radius: 36, price: 1300, pack: 2, blasts: 7, flight: { kind: 'gamble', most: 7, spread: 0.22 } }),
  'omen': weapon({ family: 'occult', damage: 12, radius: 44, price: 900, pack: 2, scaling: { by: 'elders', damage: 22 } }),
  'fever': weapon({ family: 'occult', damage: 8, radius: 44, price: 1000, pack: 2, scaling: { by: 'madness', damage: 2 } }),
  'lullaby': weapon({ family: 'occult', damage: 22, radius: 56, price: 700, pack: 2, payload: { kind: 'inflict', condition: 'lulled' } }),
  'conductor': weapon({ family: 'occult', damage: 30, radius: 46, price: 900, pack: 2, ground: { kind: 'conduct', reach: 90 } }),
  'dye': weapon({ family: 'occult', damage: 16, radius: 40, price: 300, pack: 2, payload: { kind: 'dye', reach: 150 } }),
  'taproot': weapon({ family: 'occult', damage: 14, radius: 40, price: 500, pack: 2, payload: { kind: 'taproot', cells: 14 } }),
  'geyser': weapon({ family: 'occult', damage: 9, radius: 40, price: 900, pack: 2, blasts: 9, payload: { kind: 'geyser', most: 8 } }),
  'fan': weapon({ family: 'swarm', damage: 16, radius: 38, price: 1100, pack: 3, blasts: 3, flight: { kind: 'fan', shells: 3, degrees: 2.5, powerShare: 0.018 } }),
  'boomerang': weapon({ family: 'shells', damage: 34, radius: 44, price: 1100, pack: 3, flight: { kind: 'return', pull: 0.2 } }),
  'grenade': weapon({ family: 'ground', damage: 36, radius: 62, price: 1100, pack: 3, ground: { kind: 'bounce', spring: 0.38, fuseTicks: 80 } }),
  'mole': weapon({ family: 'ground', damage: 28, radius: 36, price: 1200, pack: 3, ground: { kind: 'burrow', reach: 200 } }),
  'mudslide': weapon({ family: 'earthworks', damage: 0, radius: 40, price: 400, pack: 2, use: 'cover', payload: { kind: 'mud', volume: 16000 } }),
  'shaft': weapon({ family: 'earthworks', damage: 0, radius: 34, price: 1000, pack: 2, payload: { kind: 'shaft' } }),
  'landslide': weapon({ family: 'earthworks', damage: 34, radius: 190, price: 1000, pack: 2, payload: { kind: 'landslide' } }),
  'ram': weapon({ family: 'shells', damage: 22, radius: 52, price: 800, pack: 2, payload: { kind: 'ram', distance: 120 } }),
  'jammer': weapon({ family: 'shells', damage: 18, radius: 56, price: 900, pack: 2, payload: { kind: 'inflict', condition: 'jammed' } }),
  'siphon': weapon({ family: 'shells', damage: 24, radius: 44, price: 1100, pack: 2, payload: { kind: 'siphon', share: 0.5 } }),
  'mine': weapon({ family: 'ground', damage: 40, radius: 95, price: 900, pack: 2, payload: { kind: 'mine' } }),
  'gravity-well': weapon({ family: 'occult', damage: 16, radius: 44, price: 600, pack: 2, payload: { kind: 'well', exchanges: 2 } }),
};
