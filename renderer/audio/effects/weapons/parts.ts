// What the weapons' sounds have in common.
import { crackle, lowpass, roar, rumble, saw, sine, type Layer } from '../../synth/layer';

/** The crack of a charge over the thud of a barrel of this pitch. */
export const muzzle = (hz: number, seconds: number, gain: number): Layer[] => [
  sine([hz, hz * 0.36, hz * 0.28], seconds, gain * 0.7),
  roar([hz * 32, hz * 3], seconds * 0.8, gain * 0.7),
];

/** A flash of noise, a body that darkens as it spreads, and a thud beneath. */
export const explosion = (hz: number, seconds: number, gain: number): Layer[] => [
  roar([hz * 60, hz * 10, hz * 3], seconds * 0.7, gain * 0.75),
  rumble([hz * 12, hz * 1.5], seconds, gain * 0.65, { hold: seconds * 0.08 }),
  sine([hz, hz * 0.45, hz * 0.33], seconds * 0.6, gain * 0.6),
];

export const debris = (seconds: number, gain: number): Layer =>
  crackle([3200, 700], seconds, gain, { at: 0.1, attack: 0.08, hold: seconds * 0.2 });

export const drill = (hz: number, seconds: number, gain: number): Layer =>
  saw([hz, hz * 2.4, hz * 3], seconds, gain, {
    attack: 0.05,
    hold: seconds * 0.5,
    flutter: hz / 4,
    filter: lowpass([hz * 8, hz * 16], 6),
  });

export const siren = (hz: number, seconds: number, gain: number): Layer =>
  saw([hz, hz * 1.9, hz * 2, hz * 1.5], seconds, gain, {
    attack: 0.2,
    hold: seconds * 0.45,
    filter: lowpass([1500]),
  });
