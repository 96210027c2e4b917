// The score. Everything is in A minor or C major, so that the effects are always in key.
import { ACT_THEMES } from './descent/acts';
import { BOSS_THEMES } from './descent/bosses';
import { ENDING_THEMES } from './descent/endings';
import { combat, keys, lead, strain, vamp, type Theme } from './form';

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
  ...ACT_THEMES,
  ...BOSS_THEMES,
  ...ENDING_THEMES,
} satisfies Record<string, Theme>;

export type ThemeId = keyof typeof THEMES;
