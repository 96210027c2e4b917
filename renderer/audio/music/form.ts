// The shapes into which tunes are put.
import type { Groove } from './grooves';
import { readChord, readTune, type Chord, type Mark } from './notation';

export interface Section {
  /** One for each bar. */
  chords: Chord[];
  tune: Mark[];
  /** Which groove it is played in, before pressure raises it. */
  energy: number;
  voice: 'lead' | 'keys' | 'choir';
}

export interface Theme {
  bpm: number;
  /** How late the off-beat sixteenths fall, as a share of a step. */
  swing: number;
  /** Arpeggios, taken in turn by the sections. A digit is a chord tone, counted upward. */
  arps: string[];
  form: Section[];
  /** Its own grooves, by energy, in place of the usual ones. */
  grooves?: Partial<Record<number, Groove>>;
}

export const strain = (chords: string, ...tune: string[]) => ({
  chords: chords.split(' ').map(readChord),
  tune: tune.length > 0 ? readTune(tune.join('|')) : [],
});
export type Strain = ReturnType<typeof strain>;

export const lead = (music: Strain, energy: number): Section => ({ ...music, energy, voice: 'lead' });
export const keys = (music: Strain, energy: number): Section => ({ ...music, energy, voice: 'keys' });
export const sung = (music: Strain, energy: number): Section => ({ ...music, energy, voice: 'choir' });
/** The band alone, over the first four bars. */
export const vamp = ({ chords }: Strain, energy: number): Section =>
  keys({ chords: chords.slice(0, 4), tune: [] }, energy);

/** Rounds are long and the player is thinking, so the tune comes and goes. */
export const combat = (bpm: number, arps: string[], verse: Strain, chorus: Strain): Theme => ({
  bpm,
  swing: 0,
  arps,
  form: [
    vamp(verse, 1),
    lead(verse, 2),
    vamp(verse, 2),
    lead(chorus, 2),
    vamp(chorus, 1),
    keys(verse, 1),
    vamp(chorus, 2),
    keys(chorus, 2),
  ],
});
