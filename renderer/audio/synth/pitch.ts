const NATURALS = 'C D EF G A B';

/** The MIDI number of a name such as `A4`, `G#3` or `Bb5`. */
export function midi(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note.`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + NATURALS.indexOf(letter) + shift;
}

/** The ratio of frequencies across an interval. */
export const ratio = (semitones: number): number => 2 ** (semitones / 12);

export const hertz = (name: string): number => 440 * ratio(midi(name) - midi('A4'));
