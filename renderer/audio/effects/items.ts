import type { ItemId } from '@shared/content/items';
import { after, blip, clang, hiss, lowpass, notes, rumble, saw, sine, triangle } from '../synth/layer';
import { sound, type Sound } from './sound';

/** The item being handled. What it then does (a heal, a shield, a jump) has its own event. */
export const ITEM_SOUNDS: Record<ItemId, Sound> = {
  shield: sound([clang(660, 0.12, 0.14), sine([220, 660], 0.3, 0.2, { hold: 0.1 })]),
  'heavy-shield': sound([clang(220, 0.3, 0.2), sine([82, 330], 0.6, 0.3, { hold: 0.25, flutter: 24 })]),
  parachute: sound([hiss([600, 2200], 0.2, 0.5, { attack: 0.12 }), after(0.16, sine([200, 90], 0.18, 0.35))]),
  'repair-kit': sound([
    hiss([3000], 0.3, 0.6, { q: 5, hold: 0.2, flutter: 22 }),
    after(0.3, clang(880, 0.25, 0.12)),
  ]),
  fuel: sound([notes('A3 C4 D4 E4', 0.1, (hz) => sine([hz * 0.7, hz * 1.4], 0.13, 0.3))]),
  teleport: sound([hiss([800, 8000], 0.4, 0.5, { attack: 0.1, q: 6 }), blip(1760, 0.06, 0.08)]),
  'tint-switch': sound([notes('A5 C6 D6 E6', 0.05, (hz) => blip(hz, 0.07, 0.09))]),
  sedative: sound([
    hiss([7000, 4000], 0.3, 0.2),
    sine([660, 165], 1.2, 0.16, { at: 0.1, attack: 0.1, hold: 0.2 }),
  ]),

  deflector: sound([triangle([440, 1760], 0.12, 0.25), after(0.1, clang(1760, 0.5, 0.13))]),
  'point-defence': sound([
    saw([140, 420], 0.35, 0.14, { hold: 0.25, flutter: 48, filter: lowpass([1800]) }),
    after(0.4, ...notes('E7 E7 E7', 0.07, (hz) => blip(hz, 0.05, 0.1))),
  ]),
  'jump-jets': sound([
    notes('A7 A7 A7', 0.06, (hz) => hiss([hz], 0.03, 1, { q: 5 })),
    after(0.16, rumble([300, 1600], 0.3, 0.55)),
  ]),
  swap: sound([
    triangle([330, 1319], 0.5, 0.16, { hold: 0.35, pan: -0.6 }),
    triangle([1319, 330], 0.5, 0.16, { hold: 0.35, pan: 0.6 }),
  ]),
  decoy: sound([notes('A5 C6 E6', 0.17, (hz) => hiss([hz, hz * 1.6], 0.15, 1.2, { attack: 0.08, q: 3 }))]),
  anchor: sound([
    { ...clang(980, 0.45, 0.14), hold: 0.3, flutter: 21 },
    after(0.42, sine([110, 40], 0.4, 0.55), clang(98, 0.6, 0.2)),
  ]),
  'wind-fan': sound([
    saw([40, 110, 110, 50], 1.1, 0.2, { attack: 0.2, hold: 0.5, filter: lowpass([500]) }),
    hiss([700, 1400, 400], 1.1, 0.6, { attack: 0.3, hold: 0.3, flutter: 14 }),
  ]),
  rangefinder: sound([
    [0, 0.2, 0.34, 0.44].map((at) => sine([1568], 0.06, 0.2, { at })),
    sine([2093], 0.45, 0.15, { at: 0.52, hold: 0.2 }),
  ]),
  'loaded-die': sound([
    notes('G4 E4', 0.12, (hz) => [hiss([hz * 3], 0.05, 1, { q: 4 }), triangle([hz, hz * 0.6], 0.09, 0.35)]),
  ]),
  ward: sound([
    notes('A4 E5 B5', 0.05, (hz) =>
      sine([hz], 1.3, 0.11, { attack: 0.25, hold: 0.3, wobble: { hz: 5, depth: hz / 120 } }),
    ),
  ]),
};
