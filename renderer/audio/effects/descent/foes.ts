// What the Descent's enemies do besides firing, and the bosses' voices.
import type { BossId } from '@shared/content/descent/bestiary';
import type { Pose } from '@shared/content/descent/forms';
import type { Deed } from '@shared/foeView';
import {
  after,
  bandpass,
  blip,
  brass,
  bubble,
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
} from '../../synth/layer';
import { impact, sound, type Sound } from '../sound';

const voice = (hz: number, seconds: number, gain: number) =>
  saw([hz], seconds, gain, {
    attack: 0.2,
    hold: seconds / 3,
    wobble: { hz: 6, depth: hz / 60 },
    filter: bandpass([650, 1100], 3),
  });

/** Firing is the weapon's own sound. */
export const DEED_SOUNDS: Record<Exclude<Deed['kind'], 'fire'>, Sound> = {
  move: impact(saw([70, 120, 80], 0.5, 0.17, { hold: 0.3, flutter: 26, filter: lowpass([900]) })),
  ram: impact(
    saw([40, 85], 0.8, 0.26, { hold: 0.55, flutter: 15, filter: lowpass([600]) }),
    rumble([500, 200], 0.8, 0.4),
  ),
  plant: impact(
    square([500, 160], 0.4, 0.1, { hold: 0.25, flutter: 38, filter: lowpass([1800]) }),
    after(0.35, sine([140, 50], 0.25, 0.4)),
  ),
  wall: impact(
    notes('A2 C3 E3 A3', 0.09, (hz) => [triangle([hz * 1.4, hz], 0.12, 0.3), hiss([900], 0.06, 0.4)]),
  ),
  guard: sound([notes('A4 E5', 0, (hz) => triangle([hz / 2, hz, hz], 0.6, 0.11, { attack: 0.12 }))], {
    gap: 0.3,
  }),
  spot: sound([notes('E6 E6 A6', 0.1, (hz) => blip(hz, 0.07, 0.08))]),
  madden: sound([notes('A3 Eb4 Bb4', 0.08, (hz) => voice(hz, 1.1, 0.26))], { gap: 0.3 }),
  heal: sound([notes('C4 E4 G4 C5', 0.08, (hz) => bubble(hz, 0.17))], { gap: 0.3 }),
  burrow: impact(rumble([1200, 120], 0.8, 0.55, { hold: 0.3, flutter: 18 }), sine([180, 45], 0.7, 0.2)),
  surface: impact(
    rumble([120, 1400], 0.5, 0.55, { attack: 0.2, flutter: 18 }),
    after(0.35, crackle([1600], 0.4, 0.7)),
  ),
  tunnel: impact(
    rumble([600, 110, 900], 1.1, 0.6, { hold: 0.7, flutter: 11 }),
    after(0.7, hiss([3500, 1500], 0.5, 0.35)),
  ),
  hatch: impact(
    crackle([2600], 0.25, 0.9),
    after(0.15, ...notes('E6 G6 F6', 0.06, (hz) => sine([hz, hz * 1.3], 0.07, 0.1))),
  ),
  breathe: sound([
    roar([200, 700, 150], 1.8, 0.5, { attack: 0.5, hold: 0.4 }),
    sine([41, 55, 38], 1.8, 0.25, { attack: 0.4 }),
  ]),
  wait: sound(
    [notes('E3 A3', 0.1, (hz) => [hiss([hz * 8], 0.04, 0.4, { q: 3 }), triangle([hz], 0.08, 0.16)])],
    { gap: 0.3 },
  ),
};

export const POSE_SOUNDS: Record<Pose, Sound> = {
  plain: impact(triangle([160, 330], 0.22, 0.17), hiss([1200, 2600], 0.2, 0.2)),
  'dug-in': impact(sine([150, 60], 0.25, 0.35), crackle([900], 0.3, 0.5)),
  submerged: impact(sine([110, 40], 0.5, 0.3)),
  stranded: sound([
    saw([660, 700, 180], 0.9, 0.13, { hold: 0.4, wobble: { hz: 11, depth: 40 }, filter: lowpass([2200]) }),
  ]),
  shut: impact(sine([130, 45], 0.4, 0.45), hiss([2500, 500], 0.2, 0.3)),
  fled: sound([saw([90, 260], 0.9, 0.15, { flutter: 24, filter: lowpass([1400, 500]) })]),
};

export const FOILED = sound(
  [
    saw([700, 140], 0.22, 0.1, { filter: lowpass([2500]) }),
    after(0.18, ...notes('E5 A5', 0.07, (hz) => glass(hz, 0.4, 0.12))),
  ],
  { gap: 0.2 },
);

export const RIVAL_ENTERS = sound(
  [
    notes('A3 E4 Eb4', 0.16, (hz) => brass(hz, 0.22, 0.15)),
    after(0.48, ...notes('A2 E3 C4', 0, (hz) => brass(hz, 1.1, 0.12))),
  ],
  { duck: 1 },
);

const call = (...layers: Parameters<typeof sound>[0]): Sound => sound(layers, { duck: 1.6 });

/** Heard as it enters, and higher at each new stage. */
export const BOSS_CALLS: Record<BossId, Sound> = {
  dreadnought: call(notes('A1 A2 E3 Bb3', 0, (hz) => brass(hz, 2, 0.12))),
  rig: call(
    saw([60, 420, 400], 1.6, 0.16, { hold: 1, flutter: 31, filter: lowpass([2200]) }),
    notes('A2 A2 A2', 0.35, (hz) => clang(hz, 0.4, 0.2)),
  ),
  choir: call(notes('A2 E4 C5', 0.25, (hz) => voice(hz, 1.9, 0.34))),
  wyrm: call(
    saw([90, 240, 70], 1.5, 0.2, { hold: 0.7, wobble: { hz: 29, depth: 45 }, filter: lowpass([1500], 5) }),
    hiss([2500, 6000, 3000], 1.7, 0.3, { attack: 0.4, hold: 0.5 }),
  ),
  eye: call(
    notes('A5 Bb5 E6', 0, (hz) => sine([hz / 2, hz, hz], 2, 0.08, { attack: 0.4, hold: 0.7 })),
    sine([110, 41], 2, 0.35),
  ),
  sleeper: call(
    saw([36, 62, 30], 2.6, 0.3, { attack: 0.35, hold: 1.2, flutter: 9, filter: lowpass([250, 700, 150], 6) }),
    rumble([200, 500, 90], 2.6, 0.45, { attack: 0.3 }),
  ),
};
