import type { Condition } from '@shared/content/conditions';
import type { EventOf } from '@shared/events';
import { after, clang, hiss, lowpass, notes, saw, sine, square, triangle } from '../synth/layer';
import { impact, sound, type Sound } from './sound';

const guardUp = sound([notes('E5 B5', 0.07, (hz) => triangle([hz], 0.3, 0.13))]);

/** A condition takes hold. Those that an item gives have had the item's sound, and need only a short assent. */
export const CONDITION_SOUNDS: Record<Condition, Sound> = {
  jammed: sound([square([440, 55], 0.6, 0.16, { hold: 0.3, flutter: 13, filter: lowpass([2400, 400]) })]),
  lulled: sound([
    saw([48, 62, 44], 1, 0.3, { attack: 0.3, hold: 0.2, flutter: 24, filter: lowpass([500], 4) }),
    after(0.8, sine([1200, 700], 0.5, 0.07, { attack: 0.1 })),
  ]),
  deflecting: guardUp,
  defended: guardUp,
  anchored: guardUp,
  warded: guardUp,
};

export const CONDITION_LIFTS = sound([notes('B5 E5', 0.07, (hz) => triangle([hz], 0.25, 0.12))]);

export const GUARD_SOUNDS: Record<EventOf<'shellStopped'>['by'], Sound> = {
  deflecting: impact(clang(1250, 0.3, 0.22), sine([3400, 1300], 0.55, 0.15, { hold: 0.15 })),
  defended: impact(
    square([1500, 900], 0.2, 0.2, { hold: 0.14, flutter: 36 }),
    after(0.18, hiss([3000, 900], 0.25, 0.9), sine([240, 80], 0.15, 0.35)),
  ),
};
