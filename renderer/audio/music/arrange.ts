// Turns a theme and a mood into the notes of one bar.
import { sum } from '@shared/math';
import { midi } from '../synth/pitch';
import type { Section, Theme } from './form';
import { DRUMS, FILLS, GROOVES, OVERLOAD, type Groove } from './grooves';
import type { InstrumentId } from './instruments';
import type { Mood } from './mood';
import { readRhythm, STEPS_PER_BAR, type Chord, type Mark } from './notation';
import { THEMES } from './themes';

export interface Note {
  instrument: InstrumentId;
  step: number;
  steps: number;
  pitch: number;
  gain: number;
}

const DRUM_PITCH = midi('A2');
/** The pressures at which the groove steps up. */
const PRESSURE_STEPS = [0.3, 0.65];
/** The madness at which each thing goes wrong. */
const ONSET = { choir: 0.3, flatSecond: 0.5, heartbeat: 0.7, flatFifth: 0.85 };
const WHOLE_BAR = { step: 0, steps: STEPS_PER_BAR };

const inTurn = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

export const barsOf = ({ form }: Theme): number => sum(form.map(({ chords }) => chords.length));

/** `turn` counts every section played so far, so that arpeggios and fills fall differently each time round. */
function locate(theme: Theme, bar: number): { section: Section; turn: number; barOfSection: number } {
  let turn = Math.floor(bar / barsOf(theme)) * theme.form.length;
  let barOfSection = bar % barsOf(theme);
  while (barOfSection >= inTurn(theme.form, turn).chords.length)
    barOfSection -= inTurn(theme.form, turn++).chords.length;
  return { section: inTurn(theme.form, turn), turn, barOfSection };
}

function grooveFor({ grooves }: Theme, { energy }: Section, pressure: number): Groove {
  if (pressure >= 1) return OVERLOAD;
  const level = energy + PRESSURE_STEPS.filter((step) => pressure >= step).length;
  return grooves?.[level] ?? GROOVES[level] ?? OVERLOAD;
}

const play = (instrument: InstrumentId, marks: Mark[], pitchOf: (symbol: string) => number): Note[] =>
  marks.map(({ symbol, step, steps }) => ({
    instrument,
    step,
    steps,
    pitch: pitchOf(symbol),
    gain: symbol === 'x' ? 0.55 : 1,
  }));

const strike = (drum: InstrumentId, rhythm: string): Note[] =>
  play(drum, readRhythm(rhythm), (symbol) => DRUM_PITCH + (Number(symbol) || 0));

const chordTone = ({ tones }: Chord, index: number): number =>
  inTurn(tones, index) + 12 * Math.floor(index / tones.length);

function haunting(chord: Chord, { madness }: Mood, bar: number): Note[] {
  const notes: Note[] = [];
  // A tritone or a minor ninth above the bass, two octaves up.
  const pitch = chord.bass + 24 + inTurn([6, 13], bar);
  if (madness >= ONSET.choir) notes.push({ instrument: 'choir', ...WHOLE_BAR, pitch, gain: madness });
  if (madness >= ONSET.heartbeat) notes.push(...strike('heart', '..Xx......Xx....'));
  return notes;
}

/** Madness bends A minor into the Phrygian mode (B flat), and then the Locrian (E flat too). */
function sour(pitch: number, madness: number): number {
  const is = (name: string) => pitch % 12 === midi(name) % 12;
  const flattened = (madness >= ONSET.flatSecond && is('B4')) || (madness >= ONSET.flatFifth && is('E4'));
  return flattened ? pitch - 1 : pitch;
}

/** The notes of a bar, in order of time. The form repeats for ever. */
export function arrange(mood: Mood, bar: number): Note[] {
  const theme: Theme = THEMES[mood.theme];
  const { section, turn, barOfSection } = locate(theme, bar);
  const chord = inTurn(section.chords, barOfSection);
  const groove = grooveFor(theme, section, mood.pressure);
  const tune = section.tune
    .map((mark) => ({ ...mark, step: mark.step - barOfSection * STEPS_PER_BAR }))
    .filter(({ step }) => step >= 0 && step < STEPS_PER_BAR);

  const pitched = [
    ...play('bass', readRhythm(groove.bass), (symbol) => chord.bass + (symbol === 'o' ? 12 : 0)),
    ...chord.tones.map((pitch): Note => ({ instrument: 'pad', ...WHOLE_BAR, pitch, gain: 1 })),
    ...play('arp', readRhythm(inTurn(theme.arps, turn)), (digit) => chordTone(chord, Number(digit)) + 12),
    ...play(section.voice, tune, midi),
  ].map((note) => ({ ...note, pitch: sour(note.pitch, mood.madness) }));

  const drums = DRUMS.flatMap((drum) => strike(drum, groove[drum] ?? ''));
  if (groove.kick && barOfSection === 0 && section.voice === 'lead') drums.push(...strike('crash', 'X'));
  if (groove.kick && barOfSection === section.chords.length - 1)
    drums.push(...strike('tom', inTurn(FILLS, turn)));

  return [...pitched, ...drums, ...haunting(chord, mood, bar)].sort((a, b) => a.step - b.step);
}
