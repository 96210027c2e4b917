import {
  after,
  bandpass,
  bubble,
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
import { impact, sound } from '../sound';
import { explosion, muzzle } from './parts';

export const OCCULT = {
  sealant: {
    fire: impact(notes('E4 A4 E5', 0.07, (hz) => sine([hz * 0.6, hz * 1.7], 0.14, 0.4))),
    blast: sound([
      hiss([1200, 7000], 0.7, 0.4, { attack: 0.02 }),
      notes('A5 E5 B5 E6', 0.06, (hz) => sine([hz * 0.8, hz, hz], 0.7, 0.17)),
    ]),
  },
  'fault-seed': {
    fire: impact(triangle([660, 220], 0.18, 0.5), crackle([1500, 5000], 0.6, 1, { hold: 0.25 })),
    blast: impact(
      sine([170, 55], 0.25, 0.55),
      saw([38, 85], 1, 0.6, { attack: 0.15, hold: 0.3, filter: bandpass([500, 1900], 6) }),
      crackle([900, 4200], 1.1, 0.9, { hold: 0.5 }),
    ),
  },
  quake: {
    fire: impact(sine([130, 48], 1, 0.7, { flutter: 12, hold: 0.25 }), rumble([500, 150], 0.5, 0.5)),
    blast: impact(
      rumble([320, 200, 90], 2.6, 1, { attack: 0.05, hold: 1, flutter: 7 }),
      saw([49, 36], 2.2, 0.3, { hold: 0.7, flutter: 11, filter: lowpass([260]) }),
      crackle([600], 2, 0.9, { hold: 0.8 }),
    ),
  },
  'void-shell': {
    fire: impact(
      sine([240, 40], 0.4, 0.5),
      notes('A3 Eb4 Bb4', 0, (hz) =>
        saw([hz, hz / 2], 1, 0.15, { attack: 0.2, filter: bandpass([1400, 400], 2) }),
      ),
    ),
    blast: impact(
      explosion(70, 0.6, 0.6),
      hiss([300, 5000], 0.45, 0.8, { attack: 0.4, q: 3 }),
      after(0.42, sine([160, 40, 30], 1.3, 0.6), { ...clang(93, 1.5, 0.22), flutter: 5 }),
    ),
  },
  // Dice shaken in a cup, and chips thrown on a table.
  gambit: {
    fire: impact(
      notes('A6 E6 G6 D6 C6', 0.055, (hz) => hiss([hz], 0.05, 1.6, { q: 6 })),
      after(0.28, ...muzzle(200, 0.3, 0.5), triangle([880], 0.4, 0.2)),
    ),
    blast: impact(
      muzzle(240, 0.25, 0.5),
      notes('E7 C7 G7', 0.07, (hz) => glass(hz, 0.25, 0.13)),
    ),
  },
  // A bell tolls, and the elder sign’s own note answers.
  omen: {
    fire: sound([sine([140, 60], 0.2, 0.35), notes('A3 Eb5', 0, (hz) => glass(hz, 1.5, 0.24))]),
    blast: sound([explosion(95, 0.4, 0.5), glass(165, 1.8, 0.35), after(0.25, ...glass(1319, 1.3, 0.2))]),
  },
  // A racing pulse, and a shriek.
  fever: {
    fire: impact(
      notes('A1 A1 C2 C2 E2 E2', 0.12, (hz) => sine([hz * 2, hz], 0.16, 0.5)),
      saw([500, 1100], 0.9, 0.09, { attack: 0.55, wobble: { hz: 11, depth: 90 } }),
    ),
    blast: impact(
      explosion(130, 0.45, 0.5),
      saw([900, 1500, 1300], 1, 0.16, {
        hold: 0.45,
        wobble: { hz: 13, depth: 160 },
        filter: bandpass([1800]),
      }),
    ),
  },
  // A music box, and a yawn.
  lullaby: {
    fire: sound([sine([200, 110], 0.15, 0.25), notes('E6 G6 E6 C6', 0.17, (hz) => glass(hz, 0.6, 0.17))]),
    blast: sound([
      rumble([500, 150], 0.4, 0.4),
      notes('G4 E5', 0, (hz) => sine([hz, hz * 1.12, hz * 0.67], 1.4, 0.17, { attack: 0.15, hold: 0.5 })),
    ]),
  },
  // Mains hum, and an arc that jumps.
  conductor: {
    fire: impact(
      hiss([6000], 0.06, 0.8),
      square([100, 120], 0.8, 0.2, { hold: 0.5, flutter: 50, filter: bandpass([600, 3200], 2) }),
      sine([200, 80], 0.15, 0.4),
    ),
    blast: impact(
      saw([120], 0.35, 0.25, { hold: 0.25, flutter: 33 }),
      crackle([7000, 5000], 0.9, 1.2, { hold: 0.4 }),
      after(0.12, ...muzzle(170, 0.4, 0.6)),
    ),
  },
  // A shaken can, a spray, and a splat.
  dye: {
    fire: impact(
      notes('D7 D7', 0.1, (hz) => triangle([hz], 0.05, 0.25)),
      hiss([8500], 0.6, 0.55, { at: 0.22, attack: 0.03, hold: 0.35, q: 2 }),
      sine([300, 150], 0.1, 0.3),
    ),
    blast: impact(
      hiss([2200, 350], 0.25, 1.5, { q: 3 }),
      sine([420, 90], 0.15, 0.45),
      after(0.25, ...notes('C6 G5 E6', 0.15, (hz) => bubble(hz, 0.2))),
    ),
  },
  // Green wood creaks, then knocks its way through the ground.
  taproot: {
    fire: impact(
      triangle([400, 300], 0.08, 0.5),
      saw([22, 60], 0.8, 1.2, { attack: 0.1, hold: 0.4, filter: bandpass([350, 800], 8) }),
    ),
    blast: impact(
      muzzle(140, 0.2, 0.45),
      notes('A4 G4 E4 D4 C4 A3 G3', 0.12, (hz) => triangle([hz * 1.4, hz], 0.12, 0.35)),
      crackle([1200, 500], 1, 0.5, { hold: 0.6 }),
    ),
  },
  // A kettle comes to the boil, and blows.
  geyser: {
    fire: impact(
      notes('A3 D4 C4 G4', 0.06, (hz) => bubble(hz, 0.35)),
      sine([1700, 2500, 2600], 0.8, 0.12, { at: 0.2, attack: 0.25, hold: 0.25 }),
    ),
    blast: impact(sine([70, 320], 0.2, 0.5), hiss([900, 4500, 3000], 1.1, 0.7, { attack: 0.08, hold: 0.35 })),
  },
  // A note that is dragged down, and a drone that circles.
  'gravity-well': {
    fire: impact(sine([1800, 300, 110, 80], 1.1, 0.3, { hold: 0.7, wobble: { hz: 9, depth: 25 } })),
    blast: sound([
      hiss([5000, 200], 0.5, 0.7, { attack: 0.1, q: 4 }),
      [55, 58, 110].map((hz) => triangle([hz * 2, hz, hz], 1.8, 0.22, { attack: 0.3, hold: 0.7 })),
    ]),
  },
};
