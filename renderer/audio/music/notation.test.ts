import { expect, it } from 'vitest';
import { hertz, midi } from '../synth/pitch';
import { readChord, readRhythm, readTune } from './notation';

it('names notes as musicians do', () => {
  expect(['C4', 'G#3', 'Bb5'].map(midi)).toEqual([60, 56, 82]);
  expect(hertz('A3')).toBe(220);
});

it('reads holds and rests', () => {
  expect(readRhythm('r--.o')).toEqual([
    { symbol: 'r', step: 0, steps: 3 },
    { symbol: 'o', step: 4, steps: 1 },
  ]);
});

it('holds a note over the bar line', () => {
  expect(readTune('. . . . . . . A4 | - . . . . . . .')).toEqual([{ symbol: 'A4', step: 14, steps: 4 }]);
});

it('voices a chord closely, over its root', () => {
  expect(readChord('F')).toEqual({ bass: midi('F1'), tones: ['A3', 'C4', 'F4'].map(midi) });
});

it('says what is wrong with a slip of the pen', () => {
  expect(() => midi('H4')).toThrow('"H4" is not a note');
  expect(() => readChord('Am13')).toThrow('"Am13" is not a chord');
  expect(() => readTune('A4 - -')).toThrow('not eight eighth notes');
});
