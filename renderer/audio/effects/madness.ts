// The dice and the madness track.
import type { DieFace } from '@shared/content/madness';
import {
  after,
  bandpass,
  brass,
  clang,
  glass,
  hiss,
  lowpass,
  notes,
  saw,
  sine,
  triangle,
} from '../synth/layer';
import { impact, sound, type Sound } from './sound';

const knock = (hz: number) => [hiss([hz * 2], 0.04, 0.7, { q: 4 }), triangle([hz, hz * 0.7], 0.04, 0.16)];
const success = triangle([880], 0.25, 0.17);
const elder = glass(1319, 0.6, 0.12);
const tentacle = saw([170, 75], 0.4, 0.2, {
  attack: 0.02,
  wobble: { hz: 17, depth: 25 },
  filter: lowpass([1500, 250], 10),
});

export const FACE_SOUNDS: Record<DieFace, Sound> = {
  success: sound([success]),
  'success-tentacle': sound([success, tentacle]),
  'success-elder': sound([success, elder]),
  tentacle: sound([tentacle]),
  elder: sound([elder]),
  blank: sound([triangle([240, 190], 0.08, 0.25)]),
};

export const MADNESS = {
  tumble: impact(
    ...[0, 0.05, 0.12, 0.17, 0.26].map((at, bounce) => after(at, ...knock(1150 - bounce * 110))),
  ),
  flick: impact(knock(1300), after(0.09, ...knock(1000)), sine([400, 1200], 0.14, 0.1)),
  creep: sound([
    notes('A3 Bb3', 0, (hz) =>
      saw([hz * 0.94, hz, hz * 1.06], 1, 0.3, { attack: 0.15, filter: bandpass([500, 1200, 600], 4) }),
    ),
    notes('A1 A1', 0.2, (hz) => sine([hz * 1.5, hz], 0.25, 0.4)),
  ]),
  whisper: sound([
    hiss([2400, 900, 3000, 1100], 1.2, 0.7, { attack: 0.2, hold: 0.4, q: 7, flutter: 6, pan: -0.7 }),
    hiss([5200, 6800, 4000], 1.1, 0.3, { at: 0.2, attack: 0.2, hold: 0.3, q: 4, flutter: 4.3, pan: 0.7 }),
  ]),
  swirl: sound([
    clang(110, 1.8, 0.2),
    sine([220, 880], 1.1, 0.1, { attack: 0.4, wobble: { hz: 8, depth: 60 } }),
  ]),
  relief: sound([notes('E5 C5 G4', 0.12, (hz) => sine([hz], 1, 0.14, { attack: 0.1 }))]),
  lost: sound(
    [
      notes('A3 Bb3 Eb4 E4 A4', 0.05, (hz) =>
        saw([hz, hz * 2, hz / 4], 2.6, 0.09, { attack: 0.6, hold: 0.9, wobble: { hz: 7, depth: hz / 25 } }),
      ),
    ],
    { duck: 2.2 },
  ),
  nerve: sound([saw([330, 1320], 0.14, 0.09), after(0.1, triangle([1319], 0.3, 0.14))]),
  levelUp: sound(
    [
      notes('A3 E4 A4 B4 E5 A5 B5 E6', 0.06, (hz) => triangle([hz], 0.9, 0.13)),
      hiss([1500, 9000], 1.1, 0.14, { attack: 0.5 }),
    ],
    { duck: 0.8 },
  ),
  power: sound([
    notes('G3 D4 B4', 0, (hz) => brass(hz, 0.16, 0.1)),
    after(0.16, ...notes('A3 E4 A4 E5', 0, (hz) => brass(hz, 0.9, 0.09)), sine([130, 55], 0.4, 0.35)),
  ]),
};
