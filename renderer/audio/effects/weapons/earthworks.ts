import {
  after,
  bubble,
  clang,
  crackle,
  hiss,
  lowpass,
  notes,
  rumble,
  saw,
  sine,
  triangle,
} from '../../synth/layer';
import { impact } from '../sound';
import { muzzle } from './parts';

export const EARTHWORKS = {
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
  // A squelch, and slow, thick bubbles.
  mudslide: {
    fire: impact(
      saw([75, 55], 0.4, 0.6, { hold: 0.15, filter: lowpass([1600, 180], 14) }),
      after(0.35, bubble(196, 0.35)),
    ),
    blast: impact(
      rumble([900, 250], 1.2, 0.35, { attack: 0.05, hold: 0.4, q: 8 }),
      notes('C3 G3 D3 A3 E3', 0.19, (hz) => bubble(hz, 0.45)),
    ),
  },
  // A pile driver, and something falling a long way.
  shaft: {
    fire: impact(notes('E4 E4 E4', 0.2, (hz) => [clang(hz, 0.14, 0.25), sine([120, 50], 0.14, 0.45)])),
    blast: impact(
      muzzle(200, 0.15, 0.5),
      triangle([1500, 240], 0.85, 0.2, { hold: 0.6 }),
      after(0.8, sine([90, 35], 0.5, 0.55)),
    ),
  },
  // Stone grinds on stone, and then the hill lets go.
  landslide: {
    fire: impact(
      muzzle(105, 0.25, 0.55),
      hiss([260, 340, 220], 1, 2.2, { q: 3, attack: 0.15, hold: 0.45, flutter: 23 }),
    ),
    blast: impact(
      hiss([1600], 0.08, 1),
      rumble([200, 1500, 250], 1.9, 0.7, { attack: 0.5, hold: 0.4 }),
      crackle([2400, 500], 1.8, 1.4, { attack: 0.35, hold: 0.6 }),
    ),
  },
};
