import type { EndingId } from '@shared/content/descent/tuning';
import { keys, lead, strain, sung, vamp, type Theme } from '../form';

const dawn = strain(
  'C G Am F C G Fmaj7 C',
  'G4 - C5 - E5 - - D5 | D5 - - - G4 - - - | A4 - C5 - E5 - G5 - | A5 - - - F5 - - -',
  'G5 - - E5 C5 - E5 G5 | B5 - - - G5 - D5 - | E5 - - F5 E5 - D5 - | C5 - - - - - . .',
);

/** It never comes home. */
const vigil = strain(
  'Am7 Fmaj7 Cmaj7 Gsus Dm7 Fmaj7 Em7 Esus',
  'E5 - - - G5 - E5 - | C5 - - - - - A4 - | B4 - - - E5 - B4 - | D5 - - - - - . .',
  'F5 - - - A5 - F5 - | E5 - - - - - C5 - | D5 - - - G4 - A4 - | B4 - - - - - . .',
);

/** Blissful, and wrong. */
const communion = strain(
  'A F A F Db A Bb A',
  'C#5 - - - E5 - - - | F5 - - - C5 - - - | E5 - - - A5 - - - | A5 - - - F5 - - -',
  'Ab5 - - - F5 - - - | E5 - - - C#5 - - - | D5 - - - F5 - - - | E5 - - - - - . .',
);

export const ENDING_THEMES = {
  dawn: {
    bpm: 96,
    swing: 0,
    arps: ['0.1.2.3.4.3.2.1.', '0123012301234321'],
    form: [keys(dawn, 0), lead(dawn, 2), vamp(dawn, 1), lead(dawn, 3), keys(dawn, 1)],
  },
  vigil: {
    bpm: 70,
    swing: 0.12,
    arps: ['0..2..3.1..2..0.', '0.2.1.3.0.2.1...'],
    form: [keys(vigil, 0), lead(vigil, 1), vamp(vigil, 0)],
  },
  communion: {
    bpm: 64,
    swing: 0,
    arps: ['0123456543210123', '5.4.3.2.1.0.1.2.'],
    form: [sung(communion, 0), keys(communion, 1), lead(communion, 1)],
  },
} satisfies Record<EndingId, Theme>;
