// Every effect and instrument is a list of layers. These are the words in which they are written.
import type { Noise } from './noise';
import { hertz } from './pitch';

/** Frequencies that a layer glides through, evenly spaced over its length. */
export type Glide = readonly number[];

/** One oscillator or noise, through a filter and an envelope. Times are in seconds. */
export interface Layer {
  wave: Exclude<OscillatorType, 'custom'> | Noise;
  hz: Glide;
  seconds: number;
  gain: number;
  at?: number;
  attack?: number;
  /** How long it stays at full gain; it dies away over the rest of its length. */
  hold?: number;
  filter?: { type: BiquadFilterType; hz: Glide; q?: number };
  /** Frequency modulation: vibrato when slow, metal when fast. */
  wobble?: { hz: number; depth: number };
  /** Chops the layer this many times a second. */
  flutter?: number;
  pan?: number;
}

type Shape = Partial<Layer>;

export const lowpass = (hz: Glide, q = 1): Layer['filter'] => ({ type: 'lowpass', hz, q });
export const bandpass = (hz: Glide, q = 1): Layer['filter'] => ({ type: 'bandpass', hz, q });

const pitched =
  (wave: Layer['wave']) =>
  (hz: Glide, seconds: number, gain: number, shape?: Shape): Layer => ({ wave, hz, seconds, gain, ...shape });

const filtered =
  (wave: Noise, filter: typeof lowpass) =>
  (hz: Glide, seconds: number, gain: number, { q, ...shape }: Shape & { q?: number } = {}): Layer => ({
    wave,
    hz: [],
    seconds,
    gain,
    filter: filter(hz, q),
    ...shape,
  });

export const sine = pitched('sine');
export const triangle = pitched('triangle');
export const square = pitched('square');
export const saw = pitched('sawtooth');
export const hiss = filtered('white', bandpass);
export const roar = filtered('white', lowpass);
export const rumble = filtered('brown', lowpass);
export const crackle = filtered('crackle', bandpass);

export const after = (seconds: number, ...layers: Layer[]): Layer[] =>
  layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));

/** Named notes, one every `step` seconds; a step of 0 makes a chord. */
export const notes = (names: string, step: number, voice: (hz: number) => Layer | Layer[]): Layer[] =>
  names.split(' ').flatMap((name, index) => after(index * step, ...[voice(hertz(name))].flat()));

export const lengthOf = (layers: readonly Layer[]): number =>
  Math.max(...layers.map(({ at = 0, seconds }) => at + seconds));

/** A struck glass: a pure note under a brief partial that is out of tune with it. */
export const glass = (hz: number, seconds: number, gain: number): Layer[] => [
  sine([hz], seconds, gain),
  sine([hz * 2.76], seconds / 3, gain / 3),
];

export const brass = (hz: number, seconds: number, gain: number): Layer =>
  saw([hz], seconds, gain, {
    attack: 0.015,
    hold: seconds * 0.35,
    filter: lowpass([hz * 9, hz * 5, hz * 1.5], 2),
  });

export const blip = (hz: number, seconds: number, gain: number): Layer =>
  square([hz], seconds, gain, { hold: seconds * 0.2, filter: lowpass([4200]) });

export const clang = (hz: number, seconds: number, gain: number): Layer =>
  sine([hz], seconds, gain, { wobble: { hz: hz * 1.41, depth: hz * 2.2 } });

export const bubble = (hz: number, gain: number): Layer =>
  sine([hz * 0.7, hz * 1.6], 0.14, gain, { hold: 0.03 });
