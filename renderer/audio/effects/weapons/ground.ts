import {
  after,
  blip,
  clang,
  crackle,
  glass,
  hiss,
  lowpass,
  notes,
  rumble,
  sine,
  square,
  triangle,
} from '../../synth/layer';
import { impact } from '../sound';
import { debris, drill, explosion, muzzle } from './parts';

export const GROUND = {
  roller: {
    fire: impact(muzzle(170, 0.2, 0.4), triangle([140, 420, 300], 0.5, 0.45, { flutter: 18, hold: 0.1 })),
    blast: impact(explosion(115, 0.7, 0.55), triangle([620, 130], 0.9, 0.35, { flutter: 14, hold: 0.35 })),
  },
  'heavy-roller': {
    fire: impact(
      muzzle(120, 0.4, 0.6),
      square([55, 130, 90], 0.9, 0.3, { flutter: 10, hold: 0.3, filter: lowpass([700], 5) }),
    ),
    blast: impact(explosion(78, 1.4, 0.7), { ...clang(120, 1.4, 0.3), flutter: 8, hold: 0.2 }),
  },
  digger: {
    fire: impact(muzzle(180, 0.2, 0.45), drill(170, 0.55, 0.17)),
    blast: impact(rumble([700, 120], 0.9, 0.8, { hold: 0.08 }), sine([130, 40], 0.4, 0.6), debris(0.5, 0.25)),
  },
  'heavy-digger': {
    fire: impact(muzzle(125, 0.4, 0.6), drill(72, 1, 0.24)),
    blast: impact(
      rumble([450, 80], 1.9, 0.9, { hold: 0.35, flutter: 13 }),
      sine([90, 28], 1, 0.7),
      after(0.25, debris(1.3, 0.5)),
    ),
  },
  napalm: {
    fire: impact(
      sine([90, 260, 110], 0.25, 0.5),
      rumble([300, 2400, 500], 0.9, 0.55, { attack: 0.15 }),
      crackle([2500], 0.9, 0.5, { attack: 0.2 }),
    ),
    blast: impact(
      rumble([350, 1900, 400], 0.8, 0.4, { attack: 0.09 }),
      crackle([2200, 3400], 1.2, 0.55, { attack: 0.1, hold: 0.4 }),
    ),
  },
  // A pin is pulled, and the casing flies to bits.
  grenade: {
    fire: impact(
      glass(3100, 0.3, 0.14),
      after(0.14, sine([330, 140], 0.18, 0.6), hiss([600], 0.14, 1.2, { q: 4 })),
    ),
    blast: impact(
      hiss([2500], 0.08, 1.2),
      explosion(150, 0.4, 0.7),
      after(0.15, ...notes('A7 E7 G7', 0.16, (hz) => sine([hz, hz * 0.55], 0.4, 0.11, { hold: 0.1 }))),
    ),
  },
  // It squeaks and scrabbles, and comes up like a cork.
  mole: {
    fire: impact(
      muzzle(150, 0.15, 0.4),
      after(0.1, ...notes('E7 G7', 0.11, (hz) => sine([hz * 0.7, hz], 0.1, 0.17, { hold: 0.04 }))),
      hiss([800], 0.6, 1.2, { at: 0.35, q: 2, hold: 0.3, flutter: 19 }),
    ),
    blast: impact(
      sine([60, 520], 0.2, 0.6, { hold: 0.1 }),
      rumble([200, 2400], 0.35, 0.6, { hold: 0.12 }),
      after(0.35, debris(0.7, 1.2)),
    ),
  },
  // A plate is flung; a click, and the ground leaps.
  mine: {
    fire: impact(
      clang(300, 0.2, 0.25),
      sine([110, 70], 0.15, 0.4),
      after(0.3, ...notes('C7 C7', 0.35, (hz) => blip(hz, 0.1, 0.13))),
    ),
    blast: impact(
      blip(2093, 0.07, 0.16),
      after(0.09, ...explosion(66, 0.8, 0.9), hiss([900, 5200], 0.6, 0.6, { hold: 0.15 })),
    ),
  },
};
