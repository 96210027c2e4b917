import { FIELD_WIDTH } from '@shared/content/field';
import { clamp } from '@shared/math';
import type { Layer } from '../synth/layer';

export interface Sound {
  layers: readonly Layer[];
  /** The least time between two plays, in seconds. One that comes sooner is dropped. */
  gap?: number;
  /** Semitones by which each play in a quick run stands above the last. */
  climb?: number;
  /** Semitones by which a play may stray at random, so that repeats differ. */
  stray?: number;
  /** Seconds for which the music makes way. */
  duck?: number;
}

/** One use of a sound. */
export interface Play {
  sound: Sound;
  /** Where on the field it comes from; the middle if left out. */
  x?: number;
  gain?: number;
  semitones?: number;
  delay?: number;
}

type Layers = (Layer | Layer[])[];

export const sound = (layers: Layers, rules?: Omit<Sound, 'layers'>): Sound => ({
  layers: layers.flat(),
  ...rules,
});

/** A sound with no key to keep to. */
export const impact = (...layers: Layers): Sound => sound(layers, { stray: 1, gap: 0.05 });

const WIDEST_PAN = 0.7;

export const panAt = (x: number): number => clamp((2 * x) / FIELD_WIDTH - 1, -1, 1) * WIDEST_PAN;
