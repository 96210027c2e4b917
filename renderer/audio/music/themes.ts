// The score. Everything is in A minor or C major, so that the effects are always in key.
import { readChord, readTune, type Chord, type Mark } from './notation';

export interface Section {
  /** One for each bar. */
  chords: Chord[];
  tune: Mark[];
  /** Which groove it is played in, before pressure raises it. */
  energy: number;
  voice: 'lead' | 'keys';
}

export interface Theme {
  bpm: number;
  /** How late the off-beat sixteenths fall, as a share of a step. */
  swing: number;
  /** Arpeggios, taken in turn by the sections. A digit is a chord tone, counted upward. */
  arps: string[];
  form: Section[];
}

const strain = (chords: string, ...tune: string[]) => ({
  chords: chords.split(' ').map(readChord),
  tune: tune.length > 0 ? readTune(tune.join('|')) : [],
});
type Strain = ReturnType<typeof strain>;

const lead = (music: Strain, energy: number): Section => ({ ...music, energy, voice: 'lead' });
const keys = (music: Strain, energy: number): Section => ({ ...music, energy, voice: 'keys' });
/** The band alone, over the first four bars. */
const vamp = ({ chords }: Strain, energy: number): Section =>
  keys({ chords: chords.slice(0, 4), tune: [] }, energy);

const horizon = strain(
  'Am F C G Am F Dm E',
  'E4 - - A4 - - B4 C5 | - - - B4 A4 - F4 - | G4 - - E4 - - D4 E4 | D4 - - - - - . .',
  'E4 - - A4 - - B4 C5 | - - - D5 C5 - A4 - | F4 - - A4 - - D5 C5 | B4 - - - G#4 - - -',
);
const horizonChorus = strain(
  'F G Em Am F G Esus E',
  'A4 C5 F5 - - - E5 - | D5 - - B4 - - G4 - | G4 B4 E5 - - - D5 - | C5 - - B4 - - A4 -',
  'A4 C5 F5 - - - E5 F5 | G5 - - F5 - - D5 - | E5 - - - - - B4 A4 | B4 - - - - - . .',
);

const arcade = strain(
  'Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 Em7 Dm7 G',
  '. A4 C5 E5 - - D5 C5 | D5 - B4 G4 - - . . | . F4 A4 C5 - - B4 A4 | B4 - G4 E4 - - . .',
  '. A4 C5 E5 - - G5 E5 | D5 - B4 D5 - - E5 - | C5 - A4 F4 - A4 C5 - | D5 - - - - - . .',
);
const arcadeBridge = strain(
  'Am7 Dm7 G7 Cmaj7 Fmaj7 Dm7 Esus E7',
  'E5 - . E5 G5 E5 C5 - | F5 - - - . . D5 C5 | D5 - . D5 F5 D5 B4 - | E5 - - - . . C5 B4',
  'A4 - C5 - E5 - A5 - | F5 - - E5 D5 - C5 - | B4 - - - A4 - - - | G#4 - B4 - D5 - . .',
);

const ranging = strain(
  'Am Am F G Am Am F Em',
  'A4 - . A4 C5 - A4 E5 | - - - - D5 - C5 - | A4 - - - - - . . | . . G4 A4 B4 - G4 -',
  'A4 - . A4 C5 - A4 E5 | - - - - G5 - E5 - | F5 - - E5 - - C5 - | B4 - - - - - . .',
);
const rangingChorus = strain(
  'Dm F Am G Dm F Esus E',
  'D5 - - F5 - - E5 D5 | C5 - - A4 - - C5 D5 | E5 - - - - - C5 A4 | B4 - - - - - . .',
  'D5 - - F5 - - E5 D5 | C5 - - F5 - - G5 A5 | E5 - - - - - - - | G#4 - B4 - E5 - . .',
);

const faultLine = strain(
  'Am C G Dm Am C G G',
  'E5 - D5 E5 - - A4 - | . . E5 - G5 - E5 - | D5 - C5 D5 - - G4 - | A4 - - - - - . .',
  'E5 - D5 E5 - - A4 - | . . E5 - G5 - A5 - | G5 - - D5 - - B4 C5 | D5 - - - - - . .',
);
const faultLineChorus = strain(
  'F G Am Am F G C E',
  'C5 - - - F5 - - - | D5 - - - G5 - - F5 | E5 - - C5 - - A4 - | - - - - . A4 B4 C5',
  'C5 - - - F5 - - - | D5 - - - G5 - - A5 | G5 - - E5 - - C5 - | B4 - - - G#4 - . .',
);

const redSun = strain(
  'Am G F E Am G F E',
  'A4 . A4 . C5 B4 A4 - | B4 . B4 . D5 C5 B4 - | C5 - - A4 - - F5 - | E5 - - - - - . .',
  'A5 - - E5 - - C5 E5 | G5 - - D5 - - B4 D5 | F5 - - C5 - - A4 C5 | B4 - - G#4 - - E4 -',
);
const redSunChorus = strain(
  'Dm Am Bb F Dm Am F E',
  'F5 - - - - E5 D5 - | E5 - - - A4 - - - | D5 - - - - C5 Bb4 - | C5 - - - F4 - - -',
  'F5 - - - - G5 A5 - | E5 - - - C5 - A4 - | A4 - C5 - F5 - - - | E5 - - - - - . .',
);

/** The title tune, with the heart gone out of it. */
const ashes = strain(
  'Am Fmaj7 Dm7 Esus Am Fmaj7 Dm E',
  'E4 - - A4 - - B4 C5 | - - - - A4 - - - | F4 - - A4 - - C5 - | B4 - - - - - . .',
  'E5 - - C5 - - B4 A4 | - - - - E4 - - - | F4 - - - E4 - D4 - | E4 - - - - - . .',
);

/** Rounds are long and the player is thinking, so the tune comes and goes. */
const combat = (bpm: number, arps: string[], verse: Strain, chorus: Strain): Theme => ({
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

export const THEMES = {
  title: {
    bpm: 100,
    swing: 0,
    arps: ['0123012301230123', '0213021302130213', '3210321032103212'],
    form: [
      vamp(horizon, 0),
      lead(horizon, 2),
      lead(horizonChorus, 3),
      vamp(horizonChorus, 0),
      keys(horizon, 1),
      lead(horizon, 3),
      lead(horizonChorus, 4),
    ],
  },
  shop: {
    bpm: 88,
    swing: 0.22,
    arps: ['0..2..1...3.2...', '0.1.2..3..2.1...'],
    form: [keys(arcade, 1), keys(arcadeBridge, 2), vamp(arcade, 1), lead(arcade, 2), keys(arcadeBridge, 1)],
  },
  ranging: combat(108, ['0.20.20.0.20.321', '0102010301020123', '0120120120120132'], ranging, rangingChorus),
  faultLine: combat(
    114,
    ['0030020030020121', '0123210101232123', '3.13.13.3.13.210'],
    faultLine,
    faultLineChorus,
  ),
  redSun: combat(122, ['0320320320320321', '0011223300112243', '4210421042104213'], redSun, redSunChorus),
  gameOver: {
    bpm: 72,
    swing: 0,
    arps: ['0...1...2...1...', '0.1.2.3.2.1.2.1.'],
    form: [keys(ashes, 0), vamp(ashes, 0), lead(ashes, 1)],
  },
} satisfies Record<string, Theme>;

export type ThemeId = keyof typeof THEMES;
