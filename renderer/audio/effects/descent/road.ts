// Between fights: the places of the map, and what is gained and lost at them.
import type { Boon } from '@shared/content/descent/boons';
import type { NodeKind } from '@shared/content/descent/route';
import {
  after,
  blip,
  brass,
  clang,
  crackle,
  glass,
  hiss,
  lowpass,
  notes,
  rumble,
  saw,
  sine,
  square,
  triangle,
} from '../../synth/layer';
import { BATTLE } from '../battle';
import { MADNESS } from '../madness';
import { RUN } from '../run';
import { sound, type Sound } from '../sound';

const engine = (hz: number) =>
  saw([hz, hz * 1.8], 0.45, 0.16, { hold: 0.25, flutter: 22, filter: lowpass([700]) });
const latch = (hz: number) => [hiss([hz * 6], 0.04, 0.6, { q: 3 }), triangle([hz, hz * 0.8], 0.07, 0.22)];

export const NODE_SOUNDS: Record<NodeKind, Sound> = {
  fight: sound([engine(55)]),
  rival: sound([engine(73)]),
  boss: sound([engine(41), rumble([300, 80], 1, 0.4)]),
  event: sound([notes('A4 Eb5 B5', 0.13, (hz) => sine([hz], 0.9, 0.11, { wobble: { hz: 5, depth: 4 } }))]),
  shop: sound([notes('E6 C6', 0.16, (hz) => glass(hz, 0.7, 0.12))]),
  camp: sound([
    crackle([2200], 1.3, 0.5, { attack: 0.1, hold: 0.6 }),
    notes('C4 G4 E5', 0.11, (hz) => triangle([hz], 0.9, 0.11)),
  ]),
};

export const ROAD = {
  fitted: sound([latch(330), after(0.08, ...latch(494), triangle([988], 0.25, 0.1))]),
  unfitted: sound([latch(494), after(0.08, ...latch(294))]),
  reloaded: sound([notes('A3 A3 E4', 0.09, latch)]),
};

const HURT = sound([clang(98, 0.4, 0.2), rumble([900, 120], 0.35, 0.4)]);
const LOST = sound([notes('E5 C5 A4 E4', 0.07, (hz) => triangle([hz], 0.2, 0.14))]);
const PAID = sound([notes('A6 E6 C6', 0.05, (hz) => blip(hz, 0.12, 0.07))]);

/** Null where another event has the sound. A pair is for a gain and for a loss. */
export const BOON_SOUNDS: Record<Boon['kind'], Sound | [Sound, Sound] | null> = {
  relic: sound([notes('A4 E5 B5 E6', 0.09, (hz) => glass(hz, 1.1, 0.11)), sine([110], 0.9, 0.16)], {
    duck: 0.6,
  }),
  mod: sound([latch(392), after(0.06, ...notes('G5 D6', 0.06, (hz) => blip(hz, 0.16, 0.08)))]),
  weapon: sound([latch(147), after(0.12, ...latch(220), ...notes('A3 E4', 0, (hz) => brass(hz, 0.5, 0.11)))]),
  item: RUN.bought,
  money: [RUN.coins, PAID],
  hull: [BATTLE.healed, HURT],
  maxHull: [BATTLE.shielded, HURT],
  madness: null,
  nerve: [MADNESS.nerve, LOST],
  power: MADNESS.power,
  socket: sound([
    saw([300, 900, 850], 0.45, 0.1, { hold: 0.3, flutter: 45 }),
    after(0.45, clang(660, 0.3, 0.12)),
  ]),
  recut: sound([notes('E6 E6 A6', 0.13, (hz) => clang(hz, 0.14, 0.1))]),
  scar: sound([
    hiss([5000, 1200], 0.35, 0.6, { q: 6 }),
    after(0.2, ...notes('A3 Bb3', 0, (hz) => brass(hz, 0.6, 0.1))),
  ]),
  lose: LOST,
  ambush: sound([
    notes('A4 Eb5 A4 Eb5', 0.11, (hz) => square([hz], 0.11, 0.09, { hold: 0.07, filter: lowpass([2400]) })),
  ]),
};
