import type { WeaponId } from '@shared/content/weapons';
import {
  after,
  bandpass,
  blip,
  clang,
  crackle,
  glass,
  hiss,
  lowpass,
  notes,
  roar,
  rumble,
  saw,
  sine,
  square,
  triangle,
  type Layer,
} from '../synth/layer';
import { impact, sound, type Sound } from './sound';

/** The crack of a charge over the thud of a barrel of this pitch. */
const muzzle = (hz: number, seconds: number, gain: number): Layer[] => [
  sine([hz, hz * 0.36, hz * 0.28], seconds, gain * 0.7),
  roar([hz * 32, hz * 3], seconds * 0.8, gain * 0.7),
];

/** A flash of noise, a body that darkens as it spreads, and a thud beneath. */
const explosion = (hz: number, seconds: number, gain: number): Layer[] => [
  roar([hz * 60, hz * 10, hz * 3], seconds * 0.7, gain * 0.75),
  rumble([hz * 12, hz * 1.5], seconds, gain * 0.65, { hold: seconds * 0.08 }),
  sine([hz, hz * 0.45, hz * 0.33], seconds * 0.6, gain * 0.6),
];

const debris = (seconds: number, gain: number): Layer =>
  crackle([3200, 700], seconds, gain, { at: 0.1, attack: 0.08, hold: seconds * 0.2 });

const drill = (hz: number, seconds: number, gain: number): Layer =>
  saw([hz, hz * 2.4, hz * 3], seconds, gain, {
    attack: 0.05,
    hold: seconds * 0.5,
    flutter: hz / 4,
    filter: lowpass([hz * 8, hz * 16], 6),
  });

const siren = (hz: number, seconds: number, gain: number): Layer =>
  saw([hz, hz * 1.9, hz * 2, hz * 1.5], seconds, gain, {
    attack: 0.2,
    hold: seconds * 0.45,
    filter: lowpass([1500]),
  });

export const WEAPON_SOUNDS: Record<WeaponId, { fire: Sound; blast: Sound }> = {
  basic: {
    fire: impact(muzzle(190, 0.35, 0.6), square([900, 140], 0.16, 0.12)),
    blast: impact(explosion(120, 0.8, 0.6)),
  },
  tracer: {
    fire: impact(sine([700, 2100], 0.2, 0.3), hiss([4000], 0.08, 0.3)),
    blast: sound([notes('E6 E6 E6', 0.16, (hz) => sine([hz], 0.3, 0.17))]),
  },
  missile: {
    fire: impact(muzzle(150, 0.25, 0.45), hiss([500, 2600, 3800], 0.9, 0.7, { attack: 0.08, hold: 0.2 })),
    blast: impact(hiss([5000, 1200], 0.5, 0.7), explosion(100, 1.2, 0.7), debris(1.3, 1.1)),
  },
  'siege-shell': {
    fire: impact(muzzle(115, 0.8, 0.8), clang(170, 0.6, 0.2), after(0.42, clang(620, 0.12, 0.1))),
    blast: impact(explosion(85, 0.6, 0.8), clang(230, 1.4, 0.3)),
  },
  seeker: {
    fire: impact(
      hiss([900, 5000], 0.5, 0.6, { attack: 0.02 }),
      sine([220, 70], 0.2, 0.4),
      notes('A5 A5 A5 E6', 0.09, (hz) => blip(hz, 0.08, 0.1)),
    ),
    blast: impact(
      blip(1760, 0.1, 0.12),
      explosion(140, 0.7, 0.55),
      saw([2400, 200], 0.7, 0.17, { hold: 0.25 }),
    ),
  },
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
  leapfrog: {
    fire: impact(muzzle(210, 0.15, 0.4), sine([180, 760], 0.45, 0.35, { wobble: { hz: 22, depth: 70 } })),
    blast: impact(
      explosion(150, 0.45, 0.5),
      triangle([200, 950], 0.4, 0.3, { at: 0.06, hold: 0.08, wobble: { hz: 26, depth: 90 } }),
    ),
  },
  cluster: {
    fire: impact(muzzle(160, 0.3, 0.55), hiss([2400], 0.55, 1.5, { q: 5, flutter: 24, hold: 0.2 })),
    blast: impact(hiss([3500, 900], 0.25, 0.9), sine([260, 70], 0.2, 0.5), crackle([4500], 0.45, 0.7)),
  },
  mirv: {
    fire: impact(
      muzzle(140, 0.4, 0.55),
      notes('A4 C5 E5 A5 C6', 0.06, (hz) => saw([hz, hz * 1.06], 0.26, 0.15, { hold: 0.05 })),
    ),
    blast: impact(explosion(165, 0.5, 0.45), square([1300, 160], 0.32, 0.14, { hold: 0.12 })),
  },
  hydra: {
    fire: impact(
      muzzle(130, 0.4, 0.55),
      saw([90, 150, 70], 0.9, 0.5, { attack: 0.08, flutter: 31, filter: bandpass([500, 1300, 400], 3) }),
      hiss([6500], 1.1, 0.25, { attack: 0.3, hold: 0.2 }),
    ),
    blast: impact(
      explosion(105, 0.6, 0.45),
      hiss([7500, 3500], 0.7, 0.5, { attack: 0.06, hold: 0.15, q: 2 }),
    ),
  },
  'air-strike': {
    fire: impact(
      sine([420, 130], 0.12, 0.5),
      hiss([5500, 7500], 0.8, 0.25, { hold: 0.2, q: 2 }),
      after(0.22, ...notes('D6 A5', 0.12, (hz) => triangle([hz], 0.14, 0.2, { hold: 0.06 }))),
    ),
    blast: impact(
      sine([1900, 800], 0.12, 0.14),
      explosion(92, 0.9, 0.5),
      after(0.16, ...muzzle(130, 0.5, 0.6)),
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
  beam: {
    fire: impact(saw([5200, 660, 440], 0.5, 0.22, { hold: 0.1 }), sine([110, 880], 0.25, 0.3)),
    blast: impact(
      hiss([8000, 3000], 0.6, 0.5, { flutter: 60 }),
      glass(1760, 0.8, 0.2),
      sine([200, 60], 0.2, 0.4),
    ),
  },
  'dirt-ball': {
    fire: impact(sine([90, 240], 0.16, 0.6), rumble([900, 200], 0.3, 0.55)),
    blast: impact(
      sine([85, 45], 0.3, 0.6),
      rumble([200, 600, 150], 0.8, 0.6, { attack: 0.05 }),
      crackle([700, 350], 0.9, 1.2, { hold: 0.3 }),
    ),
  },
  rampart: {
    fire: impact(
      triangle([260, 200], 0.12, 0.6),
      hiss([900], 0.1, 0.9),
      after(0.13, ...muzzle(220, 0.2, 0.4)),
    ),
    blast: impact(
      rumble([150, 900], 0.6, 0.5, { attack: 0.2, hold: 0.2, flutter: 20 }),
      notes('A2 C3 E3 A3', 0.11, (hz) => triangle([hz * 1.3, hz], 0.18, 0.45)),
      after(0.46, clang(150, 0.4, 0.25)),
    ),
  },
  excavator: {
    fire: impact(
      clang(410, 0.3, 0.2),
      hiss([3000, 500], 0.5, 0.8, { q: 3, hold: 0.1 }),
      sine([150, 60], 0.2, 0.4),
    ),
    blast: impact(
      hiss([220, 700, 3600], 1, 1, { attack: 0.25, hold: 0.15, q: 2 }),
      sine([45, 170], 0.7, 0.45, { attack: 0.02, hold: 0.15 }),
    ),
  },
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
  'mini-nuke': {
    fire: impact(muzzle(120, 0.6, 0.7), siren(420, 0.9, 0.15)),
    blast: sound([explosion(72, 2.3, 0.85), debris(2, 0.6), sine([2900], 1.4, 0.02, { attack: 0.3 })], {
      duck: 0.8,
    }),
  },
  nuke: {
    fire: impact(muzzle(95, 1, 0.8), siren(220, 1.9, 0.14), rumble([200, 900], 1.6, 0.4, { attack: 0.4 })),
    blast: sound(
      [
        hiss([7000, 1500], 0.25, 1),
        explosion(62, 4, 0.9),
        after(0.35, rumble([150, 1100, 300, 90], 4.2, 0.8, { attack: 0.5, hold: 0.9 }), debris(3.4, 0.7)),
        sine([3500], 3.5, 0.02, { attack: 0.8, hold: 0.8 }),
      ],
      { duck: 2.4 },
    ),
  },
};
