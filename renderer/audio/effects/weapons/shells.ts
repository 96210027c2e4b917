import {
  after,
  blip,
  clang,
  glass,
  hiss,
  lowpass,
  notes,
  saw,
  sine,
  square,
  triangle,
} from '../../synth/layer';
import { impact, sound } from '../sound';
import { debris, explosion, muzzle } from './parts';

export const SHELLS = {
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
  beam: {
    fire: impact(saw([5200, 660, 440], 0.5, 0.22, { hold: 0.1 }), sine([110, 880], 0.25, 0.3)),
    blast: impact(
      hiss([8000, 3000], 0.6, 0.5, { flutter: 60 }),
      glass(1760, 0.8, 0.2),
      sine([200, 60], 0.2, 0.4),
    ),
  },
  // It whirls away, and its blast is heard backwards.
  boomerang: {
    fire: impact(
      triangle([300, 180], 0.08, 0.4),
      hiss([500, 1300, 450], 1.2, 2.4, { q: 5, attack: 0.05, hold: 0.7, flutter: 9 }),
    ),
    blast: impact(
      explosion(135, 0.3, 0.55),
      hiss([400, 1800], 0.6, 1.4, { q: 3, at: 0.1, attack: 0.45, flutter: 12 }),
      after(0.58, triangle([520, 390], 0.15, 0.4)),
    ),
  },
  // A piston, and a blow on an anvil.
  ram: {
    fire: impact(
      square([70, 45], 0.25, 0.35, { hold: 0.1, filter: lowpass([900, 200]) }),
      after(0.3, hiss([4500, 2500], 0.4, 0.6, { hold: 0.1 })),
    ),
    blast: impact(sine([160, 40], 0.3, 0.75), hiss([1800], 0.06, 1), clang(740, 0.9, 0.22)),
  },
  // A modem’s chatter, and a radio that loses its station.
  jammer: {
    fire: impact(
      sine([220, 90], 0.12, 0.4),
      notes('B6 F5 Eb7 A5 F6 B4 Eb6 F7', 0.07, (hz) => blip(hz, 0.09, 0.15)),
    ),
    blast: impact(
      muzzle(160, 0.2, 0.45),
      hiss([2600], 1, 0.7, { hold: 0.6, flutter: 15 }),
      sine([3000, 700, 2200, 500], 0.9, 0.12, { hold: 0.6 }),
    ),
  },
  // A breath through a straw, and three gulps.
  siphon: {
    fire: impact(
      sine([320, 120], 0.12, 0.4),
      hiss([600, 3400], 0.7, 2.2, { q: 12, attack: 0.3, hold: 0.25, flutter: 27 }),
    ),
    blast: impact(
      hiss([4000, 800], 0.25, 0.9),
      sine([180, 70], 0.15, 0.45),
      after(
        0.22,
        ...notes('E3 G3 C4', 0.22, (hz) => sine([hz * 1.6, hz * 0.8, hz * 1.5], 0.25, 0.4, { hold: 0.1 })),
      ),
    ),
  },
};
