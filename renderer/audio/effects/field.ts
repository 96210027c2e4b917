// Objects and weather.
import type { FieldObject } from '@shared/content/objects';
import type { HazardId } from '@shared/content/weapons';
import type { WeatherId } from '@shared/content/weather';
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
  saw,
  sine,
  triangle,
} from '../synth/layer';
import { impact, sound, type Sound } from './sound';
import { explosion } from './weapons/parts';

export const HAZARD_SOUNDS: Record<HazardId, Sound> = {
  // Rock, with no charge in it: all thud and cinders.
  meteor: impact(
    sine([75, 30], 0.9, 0.7),
    rumble([2600, 140], 0.7, 0.65),
    crackle([5200, 2600], 1.5, 0.9, { at: 0.15, hold: 0.6 }),
  ),
  // A drum is holed, and its fuel goes up.
  barrel: impact(
    clang(196, 0.5, 0.3),
    after(0.06, ...explosion(110, 0.5, 0.5)),
    rumble([400, 2600, 500], 1.2, 0.55, { attack: 0.25 }),
  ),
};

export const WEATHER_SOUNDS: Record<WeatherId, Sound> = {
  meteors: sound([
    hiss([7000, 900], 1.4, 0.6, { attack: 0.5, hold: 0.3, q: 3 }),
    notes('E7 C7 A6', 0.15, (hz) => sine([hz, hz / 3], 1, 0.06, { attack: 0.2, hold: 0.3 })),
  ]),
  tide: sound([
    rumble([150, 1300, 200], 1.8, 0.5, { attack: 0.6, hold: 0.2 }),
    notes('A1 Eb2', 0, (hz) =>
      saw([hz, hz * 1.19], 1.8, 0.12, { attack: 0.5, hold: 0.4, filter: lowpass([400], 6) }),
    ),
  ]),
};

export const FIELD = {
  portalIn: impact(sine([1400, 180], 0.18, 0.3, { hold: 0.08, wobble: { hz: 60, depth: 90 } })),
  portalOut: impact(sine([180, 1900], 0.22, 0.3, { hold: 0.1, wobble: { hz: 60, depth: 90 } })),
  crystal: sound([notes('A6 E7 A7', 0.03, (hz) => glass(hz, 0.7, 0.1))]),
  crate: sound([
    hiss([900], 0.12, 1, { q: 2, flutter: 45 }),
    after(0.1, ...notes('C5 G5 C6 G6', 0.06, (hz) => blip(hz, 0.16, 0.1))),
  ]),
  dyed: sound([
    notes('A4 E5', 0, (hz) =>
      triangle([hz * 0.75, hz, hz], 0.9, 0.14, { attack: 0.15, hold: 0.2, flutter: 12 }),
    ),
  ]),
  groundMoved: impact(rumble([260, 520, 110], 1.1, 0.5, { attack: 0.12, hold: 0.3, flutter: 6 })),
  decoyStands: sound([triangle([180, 520, 440], 0.35, 0.28, { hold: 0.1, wobble: { hz: 18, depth: 45 } })]),
};

const setDown = impact(sine([150, 70], 0.15, 0.4), hiss([1100], 0.06, 0.5));

/** An object comes to rest on the field, or opens over it. */
export const PLACING_SOUNDS: Record<FieldObject['kind'], Sound> = {
  barrel: setDown,
  crate: setDown,
  crystal: FIELD.crystal,
  portal: FIELD.portalOut,
  mine: sound([clang(420, 0.1, 0.2), after(0.15, ...notes('G6 C7', 0.09, (hz) => blip(hz, 0.08, 0.1)))]),
  well: sound([sine([110, 220, 165], 1.5, 0.25, { attack: 0.4, hold: 0.4, flutter: 5 })]),
};
