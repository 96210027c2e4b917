// The score is written as text. This reads it.
import { midi } from '../synth/pitch';

export const STEPS_PER_BAR = 16;

/** `step` and `steps` count sixteenth notes. */
export interface Mark {
  symbol: string;
  step: number;
  steps: number;
}

/** Symbols that each last `stride` steps: `-` holds the one before, and `.` rests. */
function readMarks(symbols: string[], stride: number): Mark[] {
  return symbols.flatMap((symbol, index) => {
    if (symbol === '-' || symbol === '.') return [];
    let end = index + 1;
    while (symbols[end] === '-') end++;
    return { symbol, step: index * stride, steps: (end - index) * stride };
  });
}

/** One bar, with a character for each sixteenth note. */
export const readRhythm = (rhythm: string): Mark[] => readMarks(rhythm.split(''), 1);

/** Bars of eight eighth notes, with `|` between them. A note may be held over the bar line. */
export function readTune(bars: string): Mark[] {
  const symbols = bars.split('|').flatMap((bar) => {
    const eighths = bar.trim().split(/\s+/);
    if (eighths.length !== STEPS_PER_BAR / 2) throw new Error(`"${bar.trim()}" is not eight eighth notes.`);
    return eighths;
  });
  return readMarks(symbols, 2);
}

const QUALITIES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

export interface Chord {
  bass: number;
  /** Rising, and all within one octave, so that each voice moves little from chord to chord. */
  tones: number[];
}

const inOctaveFrom = (lowest: string, pitch: number): number =>
  midi(lowest) + ((((pitch - midi(lowest)) % 12) + 12) % 12);

export function readChord(name: string): Chord {
  const [, letter, quality = ''] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
  const intervals = QUALITIES[quality];
  if (!letter || !intervals) throw new Error(`"${name}" is not a chord.`);
  const root = midi(`${letter}2`);
  return {
    bass: inOctaveFrom('F1', root),
    tones: intervals.map((interval) => inOctaveFrom('G3', root + interval)).sort((a, b) => a - b),
  };
}
