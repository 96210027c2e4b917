// Tanks, shells, wind and ground.
import {
  after,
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
} from '../synth/layer';
import { impact, sound } from './sound';

export const BATTLE = {
  yourTurn: sound([notes('E5 A5', 0.08, (hz) => triangle([hz], 0.35, 0.2))]),
  enemyTurn: sound([
    notes('E3 A2', 0.1, (hz) => blip(hz, 0.25, 0.1)),
    saw([90, 130, 120], 0.4, 0.05, { at: 0.15, hold: 0.2, flutter: 40, filter: lowpass([900]) }),
  ]),
  gust: impact(hiss([350, 900, 500], 1.3, 0.7, { attack: 0.4, q: 3 })),
  treads: sound(
    [
      saw([52, 58], 0.16, 0.16, { attack: 0.02, hold: 0.06, filter: lowpass([420], 4) }),
      hiss([1500], 0.04, 0.12),
    ],
    { gap: 0.085, stray: 0.7 },
  ),
  vanish: sound([sine([260, 2600], 0.35, 0.22, { hold: 0.15, wobble: { hz: 35, depth: 150 } })]),
  appear: sound([sine([2600, 330], 0.4, 0.22, { hold: 0.1, wobble: { hz: 35, depth: 150 } })]),
  jets: impact(
    roar([900, 4200, 1400], 0.7, 0.4, { attack: 0.06, hold: 0.3 }),
    saw([70, 190], 0.6, 0.1, { hold: 0.3 }),
  ),
  skid: impact(
    saw([1150, 780], 0.55, 0.13, { hold: 0.25, wobble: { hz: 43, depth: 70 } }),
    crackle([1400], 0.55, 0.9, { hold: 0.3 }),
  ),
  nukeAlarm: sound([
    notes('Bb4 E4 Bb4 E4', 0.24, (hz) => saw([hz], 0.26, 0.18, { hold: 0.17, filter: lowpass([1900], 5) })),
  ]),
  /** Rings over a shot once for each success behind it. */
  charge: sound([saw([440, 880], 0.3, 0.07, { filter: lowpass([5000, 1500], 6) })]),

  split: impact(
    hiss([2600], 0.12, 0.7),
    notes('E6 B5 G5', 0.035, (hz) => square([hz, hz / 2], 0.14, 0.08)),
  ),
  ignite: impact(rumble([250, 2800, 600], 0.7, 0.55, { attack: 0.1 })),
  spout: impact(hiss([500, 6000], 0.8, 0.6, { attack: 0.1, hold: 0.2, q: 2, flutter: 17 })),
  flyPast: impact(
    hiss([3400, 2600, 500], 1.6, 0.45, { attack: 0.4, hold: 0.15 }),
    saw([320, 290, 150], 1.5, 0.07, { attack: 0.4 }),
  ),
  bump: impact(sine([170, 60], 0.16, 0.45), hiss([700], 0.1, 0.4)),
  clink: impact(clang(1040, 0.14, 0.17), sine([220, 110], 0.08, 0.3)),
  spark: impact(
    saw([200, 1600], 0.4, 0.15, { hold: 0.25, flutter: 50 }),
    crackle([6000], 0.4, 0.8, { hold: 0.2 }),
  ),
  bite: impact(
    saw([300, 110], 0.3, 0.25, { hold: 0.1, flutter: 45 }),
    crackle([1300], 0.35, 0.9, { hold: 0.1 }),
  ),
  ricochet: impact(triangle([300, 1300, 1100], 0.35, 0.3, { wobble: { hz: 50, depth: 120 } })),
  shellLost: sound([triangle([660, 190], 0.6, 0.13, { hold: 0.15 })], { gap: 0.4 }),
  beamHum: sound([notes('A2 E3 A4', 0, (hz) => saw([hz * 1.01, hz], 0.7, 0.15, { hold: 0.3, flutter: 55 }))]),

  dirtSlides: sound(
    [hiss([1300, 500], 0.8, 0.35, { attack: 0.15 }), crackle([1100], 0.8, 0.5, { attack: 0.1, hold: 0.2 })],
    { gap: 0.3, stray: 1 },
  ),
  dirtLands: sound([rumble([420, 100], 0.45, 0.5), sine([90, 45], 0.25, 0.3)], { gap: 0.15, stray: 1 }),
  tankLands: impact(sine([130, 42], 0.3, 0.55), clang(190, 0.25, 0.16)),
  tankFloats: impact(
    rumble([1200, 400], 0.5, 0.35, { attack: 0.05, flutter: 17 }),
    sine([140, 80], 0.15, 0.2),
  ),

  enemyHit: impact(clang(520, 0.45, 0.3), hiss([3200], 0.08, 0.6)),
  playerHit: impact(clang(155, 0.5, 0.3), square([190, 70], 0.3, 0.16, { flutter: 30 })),
  shieldHit: impact(sine([1250, 620], 0.45, 0.22, { wobble: { hz: 95, depth: 420 } })),
  healed: sound([notes('C5 E5 G5 C6', 0.06, (hz) => sine([hz], 0.4, 0.16, { attack: 0.02 }))]),
  shielded: sound([
    notes('A3 E4', 0, (hz) =>
      saw([hz / 2, hz, hz], 0.8, 0.1, { attack: 0.2, filter: lowpass([400, 3600], 8) }),
    ),
  ]),
  destroyed: sound(
    [
      roar([6000, 700, 150], 1.6, 0.6),
      sine([110, 38, 28], 1.2, 0.65),
      saw([700, 40], 1.5, 0.12, { hold: 0.3, flutter: 16 }),
      after(0.22, rumble([1500, 120], 1.4, 0.6), clang(260, 0.5, 0.14)),
      after(0.5, crackle([2600, 600], 1.5, 0.9, { hold: 0.3 }), clang(390, 0.4, 0.08)),
    ],
    { duck: 1.2 },
  ),
  shotHit: sound([notes('A5 E6', 0.06, (hz) => glass(hz, 0.4, 0.11))]),
  shotMissed: sound([notes('D4 C4', 0.09, (hz) => triangle([hz], 0.25, 0.15))]),
};

export const CRACK = {
  sealed: sound([
    hiss([9000, 2500], 1.1, 0.2, { attack: 0.04, q: 2 }),
    notes('A4 E5 A5 B5 E6 A6', 0.065, (hz) => glass(hz, 1.1, 0.17)),
  ]),
  ruptured: impact(
    hiss([1200, 6000], 0.14, 1),
    saw([330, 50], 0.55, 0.28, { flutter: 38, filter: lowpass([3200, 400], 6) }),
    sine([100, 38], 0.5, 0.45),
  ),
  /** Long enough to overlap the next, so that a run of them is one rising sizzle with pops in it. */
  cellBurst: sound(
    [
      crackle([2600], 0.2, 0.9, { hold: 0.07 }),
      hiss([4200, 2000], 0.2, 0.25),
      triangle([210, 55], 0.11, 0.4),
    ],
    { gap: 0.055, climb: 0.3, stray: 2 },
  ),
  rooted: sound([crackle([1900], 0.2, 0.8, { hold: 0.08 }), triangle([330, 110], 0.3, 0.17)], { gap: 0.1 }),
  grew: sound(
    [
      saw([30, 48], 0.25, 1.1, {
        attack: 0.04,
        hold: 0.05,
        filter: { type: 'bandpass', hz: [700, 1300], q: 7 },
      }),
      crackle([3000], 0.2, 0.4, { hold: 0.08 }),
    ],
    { gap: 0.11, stray: 3 },
  ),
  overloaded: sound(
    [
      notes('A1 Bb1 E2', 0, (hz) =>
        saw([hz], 1.6, 0.17, { hold: 0.5, filter: lowpass([250, 1800, 200], 7) }),
      ),
      rumble([250], 1.6, 0.5, { attack: 0.3, flutter: 9 }),
    ],
    { duck: 0.9 },
  ),
};
